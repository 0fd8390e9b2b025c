export { readJsonDatabase, readJsonMap, readJsonTree } from './documents';
export { EDITIONS, readEntry, type ProjectSettings } from './entry';
export { DATABASE_FILE, ENTRY_FILE, mapFile, TREE_FILE, writeProject, type JsonProject } from './project';
export { jsonSchemas } from './schema';
