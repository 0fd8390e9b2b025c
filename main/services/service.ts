import type { Handler } from '../../playback/protocol/handlers';

/** Answers `GET <page's folder>/<prefix>/<path>`. `path` is already decoded, exactly once. */
export interface Route {
  readonly prefix: string;
  respond(path: string, request: Request): Response | Promise<Response>;
}

/** One feature of the host. The same services stand behind Electron's window and the browser's page. */
export interface Service {
  readonly handlers?: readonly Handler[];
  readonly routes?: readonly Route[];
  /** Extra `frame-src` sources for the page's content security policy. */
  readonly frameSources?: readonly string[];
  dispose?(): void | Promise<void>;
}
