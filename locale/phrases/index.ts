import files from './files';

/** Every error and notice, by its code. */
export const PHRASES = {
  ...files,
};
