/** Node's own streams, as a package for browsers. */
declare module 'readable-stream' {
  import stream from 'node:stream';
  export = stream;
}
