// Chunk ids, field names and defaults follow the tables of liblcf (MIT, the liblcf authors,
// https://github.com/EasyRPG/liblcf).
export * from './audio';
export * from './database/actor';
export * from './database/animation';
export * from './database/skill';
export * from './database/item';
export * from './database/enemy';
export * from './database/status';
export * from './database/terrain';
export * from './database/terms';
export * from './database/system';
export * from './database/database';
export * from './map/event';
export * from './map/map';
export * from './map/tree';
export * from './save/system';
export * from './save/screen';
export * from './save/party';
export * from './save/thread';
export * from './save/character';
export * from './save/save';
export { textOr } from './database/easyrpg';
