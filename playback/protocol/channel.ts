import type { ZodType } from 'zod';
import type { Wording } from '../../locale/phrase';

/** A request from the page to its host. The host checks `input` before any handler sees it. */
export interface Call<Input, Output> {
  readonly name: string;
  readonly input: ZodType<Input>;
  /** Never set: it carries the type of the result. */
  readonly output?: Output;
}

/** News from the host to the page. */
export interface Signal<Payload> {
  readonly name: string;
  /** Never set: it carries the type of the payload. */
  readonly payload?: Payload;
}

/** A result as it travels, since thrown errors do not survive the trip. */
export type Reply = { ok: true; value: unknown } | { ok: false; message: string; wording?: Wording };

/** Declares a call: `call('saves.remove', z.object({ … })).returns<boolean>()`. Values are JSON plus Uint8Array. */
export function call<Input>(name: string, input: ZodType<Input>): { returns<Output = void>(): Call<Input, Output> } {
  return { returns: () => ({ name, input }) };
}

export function signal<Payload = void>(name: string): Signal<Payload> {
  return { name };
}

/** What a host can do for its page. */
export interface HostCapabilities {
  /** It has the system's pickers, and knows the path of a dropped file. */
  readonly canPickFolders: boolean;
  /** It can open a folder in the system's file manager. */
  readonly canShowFolders: boolean;
  /** It owns the window: the application menu, full screen, DevTools and quitting. */
  readonly hasOwnWindow: boolean;
  /** It keeps saves, screenshots and the library as files. */
  readonly hasDisk: boolean;
}

/** A page with no host process behind it. Other hosts add to this. */
export const NO_CAPABILITIES: HostCapabilities = {
  canPickFolders: false,
  canShowFolders: false,
  hasOwnWindow: false,
  hasDisk: false,
};

/** How a page reaches its host: over Electron's IPC, over HTTP, or within the page in a static web build. */
export interface Backend extends HostCapabilities {
  /** Rejects with an Error whose message is fit to show. */
  call<Input, Output>(call: Call<Input, Output>, input: Input): Promise<Output>;
  /** Returns a function that stops listening. */
  on<Payload>(signal: Signal<Payload>, listener: (payload: Payload) => void): () => void;
}
