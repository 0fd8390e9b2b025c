import { pack } from '../../playback/packing';

/** Signals to the open pages, as server-sent events. */
export class SignalStreams {
  private readonly pages = new Set<ReadableStreamDefaultController<Uint8Array>>();

  open(): Response {
    let page: ReadableStreamDefaultController<Uint8Array>;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.pages.add((page = controller));
        // Headers wait for the first bytes of the body, and the page waits for the headers.
        page.enqueue(Buffer.from(':\n\n'));
      },
      cancel: () => void this.pages.delete(page),
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store' } });
  }

  send(name: string, payload: unknown): void {
    const event = `data: ${Buffer.from(pack([name, payload])).toString('base64')}\n\n`;
    for (const page of this.pages) page.enqueue(Buffer.from(event));
  }
}
