import { phrase, wordingOf } from '../../../../locale/phrase';
import type { Content, Need } from '../../state/content';
import { rulesFor } from '../../state/rules';
import { readTimeline } from '../../../../formats/audio';
import { FormatError, namingFile } from '../../../../formats/binary';
import type { Font } from '../../../../formats/font';
import { decodeImage, toImage, type Image } from '../../../../formats/images';
import { foldName } from '../../../../formats/text';
import { EXFONT, FONT_FOLDER, FONT_NAMES, GAME_ROOT } from '../files/assets';
import type { AssetNotices, Notify } from './asset-notices';
import { decodeDatabase, decodeMap, decodeTree } from './data';
import type { Job } from './jobs';
import type { GameDescription, GameFile, Resource } from './source';
import { rulesSetBy } from '../../state/database-rules';
import type { PatchFiles } from '../../../../formats/patches';

function* dataFile(resource: Resource): Job<GameFile> {
  const file = yield resource;
  if (file) return file;
  throw new FormatError(
    resource.kind === 'map'
      ? phrase('game.mapMissing', { id: resource.id })
      : phrase('game.dataMissing', { kind: phrase(resource.kind === 'tree' ? 'lcf.mapTree' : 'lcf.database') }),
  );
}

/** An asset that cannot be had is null, never an error. */
function* asset<T>(
  folder: string,
  name: string,
  notices: AssetNotices,
  decode: (file: GameFile) => T | undefined,
): Job<T | null> {
  try {
    const file = yield { kind: 'asset', folder, name };
    if (file) return decode(file) ?? null;
    // Few games have a look of their own.
    if (folder !== FONT_FOLDER) notices.missing(folder, name);
  } catch (error) {
    notices.damaged(folder, name, error);
  }
  return null;
}

function imageOf({ name, bytes }: GameFile): Image {
  return namingFile(name, () => toImage(decodeImage(bytes)));
}

export type FontReader = (bytes: Uint8Array, codePage: number) => Font;

function fontOf({ name, bytes }: GameFile, codePage: number, readFont: FontReader): Font {
  try {
    return readFont(bytes, codePage);
  } catch (cause) {
    throw new FormatError(phrase('file.named', { file: name, cause: wordingOf(cause) }), { cause });
  }
}

export function* contentJob(
  game: GameDescription & PatchFiles,
  notices: AssetNotices,
  notify: Notify,
  readFont: FontReader,
): Job<Content> {
  const { title, edition, codePage, scheduler, screen, patches, keyScripts, bracketedAudio } = game;
  const database = decodeDatabase(yield* dataFile({ kind: 'database' }), game, false, notices.damagedEntry);
  const tree = decodeTree(yield* dataFile({ kind: 'tree' }), game);
  const font = function* (name: string): Job<Font | undefined> {
    return (yield* asset(FONT_FOLDER, name, notices, (file) => fontOf(file, codePage, readFont))) ?? undefined;
  };
  const look = {
    exFont: (yield* asset(FONT_FOLDER, EXFONT, notices, imageOf)) ?? undefined,
    gothic: yield* font(FONT_NAMES[0]),
    mincho: yield* font(FONT_NAMES[1]),
  };
  for (const { name, evidence } of game.unsupportedPatches) {
    const text = phrase('game.wantsPatch', { name, evidence });
    notify({ kind: 'game-warning', level: 'warning', subject: name, text });
  }
  const rules = { ...rulesFor(edition, codePage, patches, rulesSetBy(database)), keyScripts, bracketedAudio };
  const files = new Map<string, Uint8Array>();
  for (const path of game.scriptFiles ?? []) {
    const bytes = yield* bytesJob(GAME_ROOT, path, notices);
    if (bytes) files.set(foldName(path), bytes);
  }
  const loaded = { files, maps: new Map(), timelines: new Map(), images: new Map(), fonts: new Map() };
  return {
    title,
    database,
    tree,
    edition,
    rules,
    codePage,
    scheduler,
    screen,
    look,
    ...loaded,
  };
}

/** A map that is missing or damaged is an error; music that is gets a notice. */
export function* needJob(
  content: Content,
  need: Need,
  game: GameDescription,
  notices: AssetNotices,
  readFont: FontReader,
): Job<void> {
  if (need.kind === 'image') yield* imageJob(content, need.folder, need.name, notices, readFont);
  else if (need.kind === 'map')
    content.maps.set(need.id, decodeMap(yield* dataFile(need), game, false, notices.damagedEntry));
  else content.timelines.set(need.name, yield* asset('Music', need.name, notices, ({ bytes }) => readTimeline(bytes)));
}

export function* imageJob(
  content: Content,
  folder: string,
  name: string,
  notices: AssetNotices,
  readFont: FontReader,
): Job<void> {
  const key = `${folder}/${name}`;
  if (content.images.has(key)) return;
  const font =
    folder === FONT_FOLDER && (yield* asset(folder, name, notices, (file) => fontOf(file, content.codePage, readFont)));
  if (font) content.fonts?.set(name, font);
  content.images.set(key, folder === FONT_FOLDER ? null : yield* asset(folder, name, notices, imageOf));
}

export function* bytesJob(folder: string, name: string, notices: AssetNotices): Job<Uint8Array | undefined> {
  return (yield* asset(folder, name, notices, ({ bytes }) => bytes)) ?? undefined;
}
