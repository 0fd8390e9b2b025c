import type { Debugger } from '../../engines/rm2k/playback/debugger/debugger';
import type { LoopName } from '../../playback/pacing';
import type { ProfileSource } from '../../playback/profiler/report';
import type { Backend } from '../../playback/protocol/channel';
import type { GameInfo } from '../../playback/protocol/game-info';
import type { LaunchOptions } from '../../playback/protocol/launch';
import type { Notice } from '../../playback/protocol/notices';
import type { GameSettings } from '../../playback/settings';

/** The settings in force, with the flags and the device taken into account. */
export type PlaySettings = Omit<GameSettings, 'loop'> & { loop: LoopName };

export interface Transport {
  paused: boolean;
  /** Ticks run for each tick due: 1, or more while fast-forwarding. */
  speed: number;
  /** A panel of the shell is over the game and has the keyboard. Implies `paused`. */
  covered: boolean;
}

/** A running game of either kind: on Koma's engine, or an MV or MZ guest. */
export interface Runtime {
  readonly profile: ProfileSource;
  /** Only on Koma's engine, in test play. */
  readonly debugger?: Debugger;
  configure(settings: PlaySettings): void;
  setTransport(transport: Transport): void;
  /** The picture as a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** For a runtime with DevTools of its own. */
  toggleDevTools?(): void;
  close(): Promise<void>;
}

/** What the player lends to a runtime. */
export interface RuntimeHost {
  readonly backend: Backend;
  /** The box that the game fills. Its size changes with the window and the tool panels. */
  readonly stage: HTMLElement;
  readonly game: GameInfo;
  readonly options: LaunchOptions;
  readonly settings: PlaySettings;
  /** A key that went to a view of the runtime's own, so that Koma's keys work there too. */
  key(code: string, down: boolean): void;
  notice(notice: Notice): void;
  /** A message that the game showed, without escape codes, for the backlog. */
  message(text: string): void;
  /** The game cannot go on; `message` names the cause. */
  fail(message: string): void;
  /** The game asked to end. */
  quit(): void;
}
