export { create, defaultOf, sameValue } from './defaults';
export * from './files';
export type * from './nodes';
export { outlineDatabase } from './outline';
export * from './schema';
