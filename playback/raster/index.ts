export { encodePng, Rasteriser, type Picture } from './rasteriser';
export { ListDecoder, ListEncoder } from './wire';
