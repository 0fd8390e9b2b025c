import files from './files';
import formats from './formats';
import json from './json';

/** Every error and notice, by its code. */
export const PHRASES = {
  ...files,
  ...formats,
  ...json,
};
