import { extname } from 'node:path';

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
  '.ogg': 'audio/ogg',
  '.m4a': 'audio/mp4',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.webm': 'video/webm',
  '.mp4': 'video/mp4',
  '.ttf': 'font/ttf',
  '.otf': 'font/otf',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export const OPAQUE_BYTES = 'application/octet-stream';

export function mediaTypeOf(name: string): string {
  return MEDIA_TYPES[extname(name).toLowerCase()] ?? OPAQUE_BYTES;
}

export function textResponse(status: number, text: string): Response {
  return new Response(text, { status, headers: { 'content-type': MEDIA_TYPES['.txt'] } });
}

/** Honours a Range header, without which media elements cannot seek. */
export function bytesResponse(bytes: Uint8Array, type: string, request?: Request): Response {
  const headers = new Headers({ 'content-type': type, 'accept-ranges': 'bytes' });
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(request?.headers.get('range') ?? '') ?? [];
  const partial = from !== '' || to !== '';
  const start = from !== '' ? Number(from) : to !== '' ? Math.max(0, bytes.length - Number(to)) : 0;
  const end = from !== '' && to !== '' ? Math.min(Number(to) + 1, bytes.length) : bytes.length;
  if (partial && start >= end) {
    return new Response(null, { status: 416, headers: { 'content-range': `bytes */${bytes.length}` } });
  }
  if (partial) headers.set('content-range', `bytes ${start}-${end - 1}/${bytes.length}`);
  headers.set('content-length', String(end - start));
  return new Response(bytes.subarray(start, end) as Uint8Array<ArrayBuffer>, { status: partial ? 206 : 200, headers });
}
