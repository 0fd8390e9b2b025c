export * from './actor-figures';
export * from './answers';
export * from './blink';
export * from './draw-list';
export * from './list';
export * from './panel';
export * from './quantity';
