// The package's main file is a UMD bundle, whose named exports Node cannot see.
declare module 'opentype.js/dist/opentype.mjs' {
  export * from 'opentype.js';
}
