export { block, cmd, script, type Steps } from './builders';
export * from './families';
export type { Access, AssetFolder, Table } from './field';
export type { InputOf, Layout, ParamsOf } from './layout';
export { decodeMove, move, MOVE_NAMES, MoveCode, type Move, type MoveName } from './moves';
export { CharacterId, type ActorTarget, type Amount, type Comparison, type Point, type Target } from './operands';
export type { RouteText } from './route-packing';
export { layoutNamed, layoutOf, LAYOUTS } from './table';
