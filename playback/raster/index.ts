export { encodePng, Rasteriser, type RenderedImage } from './rasteriser';
export { ListDecoder, ListEncoder } from './wire';
