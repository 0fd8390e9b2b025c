import { CodedError, phrase, type Wording } from '../../locale/phrase';

const RETRY_DELAYS_MS = [500, 2000, 5000];
const FIRST_SERVER_ERROR = 500;

/** A dropped connection should cost a pause, not the session. */
export async function fetchBytes(url: string, name: string, cache?: RequestCache): Promise<Uint8Array> {
  for (let attempt = 0; ; attempt++) {
    let problem: Wording = phrase('page.connectionFailed');
    let mayPass = true;
    try {
      const response = await fetch(url, { cache });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      problem = phrase('page.serverStatus', { status: response.status });
      mayPass = response.status >= FIRST_SERVER_ERROR;
    } catch {
      // The browser tells no more than that it failed.
    }
    if (!mayPass || attempt === RETRY_DELAYS_MS.length)
      throw new CodedError(phrase('page.downloadFailed', { name, cause: problem }));
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[attempt]));
  }
}
