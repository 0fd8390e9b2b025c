import type { ZodType } from 'zod';

/** A request from the page to its host. The host checks `input` before any handler sees it. */
export interface Call<Input, Output> {
  readonly name: string;
  readonly input: ZodType<Input>;
  /** Never set: it carries the type of the answer. */
  readonly output?: Output;
}

/** News from the host to the page. */
export interface Signal<Payload> {
  readonly name: string;
  /** Never set: it carries the type of the payload. */
  readonly payload?: Payload;
}

/** An answer as it travels, since thrown errors do not survive the trip. */
export type Reply = { ok: true; value: unknown } | { ok: false; message: string };

/** Declares a call: `call('saves.remove', z.object({ … })).returns<boolean>()`. Values are JSON plus Uint8Array. */
export function call<Input>(name: string, input: ZodType<Input>): { returns<Output = void>(): Call<Input, Output> } {
  return { returns: () => ({ name, input }) };
}

export function signal<Payload = void>(name: string): Signal<Payload> {
  return { name };
}

/** How a page reaches its host: over Electron's IPC, over HTTP, or within the page in a static web build. */
export interface Backend {
  readonly kind: 'electron' | 'browser' | 'web';
  /** Rejects with an Error whose message is fit to show. */
  call<Input, Output>(call: Call<Input, Output>, input: Input): Promise<Output>;
  /** Returns a function that stops listening. */
  on<Payload>(signal: Signal<Payload>, listener: (payload: Payload) => void): () => void;
}
