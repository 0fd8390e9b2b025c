export * from './actor-figures';
export * from './confirm';
export * from './draw-list';
export * from './list';
export * from './panel';
export * from './quantity';
