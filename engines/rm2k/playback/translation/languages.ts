import { FormatError } from '../../../../formats/binary';
import { LIMITS } from '../../../../formats/limits';
import { readIni, UTF_8, WESTERN, type CodePage } from '../../../../formats/text';
import { phrase } from '../../../../locale/phrase';
import type { FileIndex } from '../../../../playback/files';
import { ORIGINAL_LANGUAGE } from '../../../../playback/protocol/games';
import type { Notify } from '../content/asset-notices';
import type { GameLanguage } from '../content/source';
import { LANGUAGE_FOLDER } from '../files/assets';

export const META_FILE = 'Meta.ini';
const SCRIPTS = new Map<string, CodePage>([
  ['ja_jp', 932],
  ['ko_kr', 949],
  ['zh_cn', 936],
  ['zh_tw', 950],
  ['ru_ru', 1251],
]);

function readLanguage(files: FileIndex, id: string): GameLanguage {
  let bytes: Uint8Array | undefined;
  try {
    bytes = files.read(`${LANGUAGE_FOLDER}/${id}/${META_FILE}`, LIMITS.textFileBytes);
  } catch (error) {
    // The folder's name will do.
    if (!(error instanceof FormatError)) throw error;
  }
  const ini = readIni(bytes ?? new Uint8Array(0), UTF_8);
  const value = (key: string): string | undefined => ini.get('Language', key) || undefined;
  const code = value('Code')?.toLowerCase();
  return {
    id,
    name: value('Name') ?? (id === ORIGINAL_LANGUAGE ? '' : id),
    description: value('Description') ?? '',
    script: code === undefined ? undefined : (SCRIPTS.get(code) ?? WESTERN),
    title: value('GameTitle'),
    usesBuiltInFont: value('Font')?.toLowerCase() === 'builtin',
  };
}

/** The original first. Undefined for a game without translations. */
export function listLanguages(files: FileIndex): GameLanguage[] | undefined {
  const folders = (files.list(LANGUAGE_FOLDER) ?? [])
    .filter(({ name, isDirectory }) => isDirectory && !name.startsWith('.') && name.toLowerCase() !== ORIGINAL_LANGUAGE)
    .map(({ name }) => name);
  return folders.length === 0 ? undefined : [ORIGINAL_LANGUAGE, ...folders].map((id) => readLanguage(files, id));
}

/** The translation that `wanted` names. Undefined for the original, and after a notice for one that is not there. */
export function chooseLanguage(
  languages: readonly GameLanguage[] = [],
  wanted: string | undefined,
  notify: Notify,
): GameLanguage | undefined {
  if (!wanted || wanted.toLowerCase() === ORIGINAL_LANGUAGE) return undefined;
  const found =
    languages.find(({ id }) => id === wanted) ?? languages.find(({ id }) => id.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  const ids = languages.length > 0 ? languages.map(({ id }) => id) : [ORIGINAL_LANGUAGE];
  notify({ kind: 'game-warning', level: 'warning', text: phrase('language.unknown', { wanted, ids }) });
  return undefined;
}
