import type { MusicTiming } from '../../../formats/audio';
import type { Font } from '../../../formats/font';
import type { Image } from '../../../formats/images';
import type { Database, MapData, MapTree } from '../../../formats/lcf';
import type { Wording } from '../../../locale/phrase';
import type { Edition, Rules } from './rules';

export type SchedulerName = 'priority' | 'rpg-rt';

/** The project. The host adds to `maps`, `timelines` and `images` when asked; the engine only reads. */
export interface Content {
  readonly title: string;
  readonly database: Database;
  readonly tree: MapTree;
  readonly edition: Edition;
  readonly rules: Rules;
  /** A Windows code page; 65001 is UTF-8. */
  readonly codePage: number;
  /** The code page of a translation's language, where it gives one. See `scriptOf`. */
  readonly script?: number;
  readonly scheduler: SchedulerName;
  readonly screen: { readonly width: number; readonly height: number };
  /** The symbols and typefaces that a game brings itself. */
  readonly look?: { exFont?: Image; gothic?: Font; mincho?: Font };
  /** The files that its scripts can read, by `foldName` of their paths. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
  readonly maps: Map<number, MapData>;
  /** By the music's name as the game gives it; null when the file is missing or unreadable. */
  readonly timelines: Map<string, MusicTiming | null>;
  /** By `Folder/name` as the game gives it; null when the file is missing or unreadable. */
  readonly images: Map<string, Image | null>;
  /** Those that scripts name and the game brings. Each name that has been tried also has a null in `images`. */
  readonly fonts?: Map<string, Font>;
}

/** An image, or in the folder `Font` a font that a script names. */
export interface ImageName {
  folder: string;
  name: string;
}

/** Something to put into `Content` before the same step is asked for again. */
export type Need =
  /** `askedBy` names the event and line, for the error if the map cannot be had. */
  { kind: 'map'; id: number; askedBy?: Wording } | { kind: 'timeline'; name: string } | ({ kind: 'image' } & ImageName);

/** The code page that decides the shapes and widths of characters, and the keyboard for names. */
export function scriptOf(content: Content): number {
  return content.script ?? content.codePage;
}

/** The row of a database table with this id, if there is one. */
export function row<T>(table: readonly T[], id: number): T | undefined {
  return id >= 1 && id <= table.length ? table[id - 1] : undefined;
}

export function isLoaded({ images }: Content, { folder, name }: ImageName): boolean {
  return images.has(`${folder}/${name}`);
}
