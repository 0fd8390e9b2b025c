import type { SchedulerName } from '../../state/content';
import type { Edition, Limits } from '../../state/rules';
import type { Patches } from '../../../../formats/patches';
import type { CodePage } from '../../../../formats/text';
import type { LanguageChoice } from '../../../../playback/protocol/games';

/** A change to the original runtime that a game relies on, and that Koma cannot play. */
export interface UnsupportedPatch {
  readonly name: string;
  /** The file or setting that gave it away. */
  readonly evidence: string;
}

/** A folder in `Language/`, as its Meta.ini describes it. */
export interface GameLanguage extends LanguageChoice {
  /** Decides the shapes and widths of characters, and the keyboard for names. */
  readonly script?: CodePage;
  readonly title?: string;
  readonly usesBuiltInFont?: boolean;
}

/** What opening a 2000/2003 or JSON game found out about it. Plain JSON. */
export interface GameDescription {
  readonly format: 'lcf' | 'json';
  readonly title: string;
  readonly edition: Edition;
  readonly codePage: CodePage;
  readonly scheduler: SchedulerName;
  readonly screen: { readonly width: number; readonly height: number };
  /** The maps that have a file. */
  readonly mapIds?: readonly number[];
  readonly patches: Patches;
  /** Those that were patched into the game's program. */
  readonly limits?: Limits;
  /** The paths of the files that its scripts can read. They are loaded with the database. */
  readonly scriptFiles?: readonly string[];
  readonly unsupportedPatches: readonly UnsupportedPatch[];
  /** An RTP has been given, or one for its maker is installed. */
  readonly hasRtp?: boolean;
  /** The original first. Absent for a game without translations. */
  readonly languages?: readonly GameLanguage[];
  /** The id of the translation that this source gives. */
  readonly language?: string;
}

/** A part of a game, by what it is rather than where it is. Assets go by the name the game gives them. */
export type Resource =
  | { readonly kind: 'database' }
  | { readonly kind: 'tree' }
  | { readonly kind: 'map'; readonly id: number }
  | { readonly kind: 'asset'; readonly folder: string; readonly name: string };

export interface GameFile {
  /** Its path in the game or RTP, for messages. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A game's bytes at hand. `read` returns undefined for a missing asset, and throws for anything else it cannot give. */
export interface GameSource {
  readonly description: GameDescription;
  read(resource: Resource): GameFile | undefined;
}

/** The same from another process or a web server. */
export interface RemoteGameSource {
  readonly description: GameDescription;
  read(resource: Resource): Promise<GameFile | undefined>;
}
