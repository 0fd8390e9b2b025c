import type { Signal } from '../../playback/protocol/channel';
import type { GameInfo } from '../../playback/protocol/games';
import type { Handler } from '../../playback/protocol/handlers';
import type { LaunchOptions, SingleGame } from '../../playback/protocol/launch';
import type { Project } from '../project';
import type { SettingsStore } from '../settings/settings-store';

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
  gameOpened?(game: OpenedGame): void;
  dispose?(): void | Promise<void>;
}

/** What only a real window can do. Each picker returns undefined when it is cancelled. */
export interface Desktop {
  pickFolder(title: string): Promise<string | undefined>;
  pickFile(title: string, extensions: readonly string[]): Promise<string | undefined>;
  pickSaveAs(title: string, suggestedName: string): Promise<string | undefined>;
  reveal(path: string): void;
}

export interface OpenedGame extends GameInfo {
  /** The folder for this game's saves. It may not exist yet. */
  readonly saveDir: string;
  readonly project: Project;
  /** It has not been opened in this place before. */
  readonly isNewHere?: boolean;
}

/** What services are built from. */
export interface HostContext {
  /** Koma's own folder: settings, the library, and by default each game's saves. */
  readonly userDir: string;
  /** The flags of the latest launch. */
  readonly options: LaunchOptions;
  readonly singleGame?: SingleGame;
  readonly settings: SettingsStore;
  /** Absent when the page is in a browser. */
  readonly desktop?: Desktop;
  /** A game that the page has opened; throws for any other id. */
  game(id: string): OpenedGame;
  /** Runs something that opens a path, after unpacking what it needs. The page can stop it, unless it has a `signal`. */
  unpacking<T>(open: () => T, signal?: AbortSignal): Promise<T>;
  emit<Payload>(signal: Signal<Payload>, payload: Payload): void;
}
