export { encodePng } from './png';
export { Rasteriser, type Picture } from './rasteriser';
export { ListDecoder, ListEncoder } from './wire';
