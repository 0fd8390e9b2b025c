import { timingSafeEqual } from 'node:crypto';

/**
 * Why a request must be refused, if it must. Host stops DNS rebinding, Origin stops other sites' pages, and the token
 * stops other users of this machine.
 */
export function refusalOf(request: Request, port: number, token: string): string | undefined {
  const url = new URL(request.url);
  if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(request.headers.get('host') ?? '')) {
    return 'Koma answers only to its loopback address.';
  }
  const origin = request.headers.get('origin');
  if (origin !== null && origin !== url.origin) return 'Koma answers only its own page.';
  const given = Buffer.from(url.pathname.split('/')[1]);
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
    return 'Open the whole address that Koma printed, with its token.';
  }
  return undefined;
}
