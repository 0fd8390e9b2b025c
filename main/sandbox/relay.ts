import { textResponse } from '../services/responses';

/** What describes one leg of the journey, or belongs to the game's own origin. */
const NOT_SENT = /^(host|connection|keep-alive|content-length|accept-encoding|cookie|referer|origin|sec-.*)$/;
const NOT_RETURNED = /^(connection|keep-alive|content-(length|encoding)|transfer-encoding|set-cookie|clear-site-data)$/;

const headersWithout = (headers: Headers, names: RegExp): Headers =>
  new Headers([...headers].filter(([name]) => !names.test(name)));

/** Makes a request for a game in a browser that has been allowed the network. With no `url`, it only says that it would. */
export async function relayRequest(request: Request): Promise<Response> {
  const url = new URL(request.url).searchParams.get('url');
  if (url === null) return new Response(null, { status: 204 });
  if (!/^https?:\/\//.test(url)) return textResponse(400, 'Only http and https are relayed.');
  const headers = headersWithout(request.headers, NOT_SENT);
  // Koma's own servers, and so other games, refuse a foreign origin.
  headers.set('origin', 'null');
  try {
    const body = request.body && (await request.arrayBuffer());
    const answer = await fetch(url, { method: request.method, headers, body });
    const returned = headersWithout(answer.headers, NOT_RETURNED);
    // A stranger's page must never run as the game's.
    returned.set('content-security-policy', 'sandbox');
    return new Response(answer.body, { status: answer.status, headers: returned });
  } catch {
    // A browser cannot follow this, so the game sees the network error that it expects.
    return Response.redirect('about:blank');
  }
}
