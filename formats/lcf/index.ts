export { create, defaultOf, sameValue } from './defaults';
export * from './files';
export type * from './nodes';
export { outlineDatabase, type DatabaseOutline } from './outline';
export { databaseStrings, mapStrings, mapTreeStrings, menuStrings } from './samples';
export * from './schema';
