import type { FileIndex } from '../../../../playback/files/file-index';
import { withoutExtension } from '../../../../playback/files';

const FONT_EXTENSIONS = ['.fon', '.ttf', '.otf', '.woff'];
const IMAGE_EXTENSIONS = ['.bmp', '.png', '.xyz'];
const SAMPLED = ['.opus', '.oga', '.ogg', '.wav'];
const EXTENSIONS = new Map<string, readonly string[]>([
  ['music', [...SAMPLED, '.mid', '.midi', '.mp3', '.flac', '.m4a', '.wma']],
  ['sound', [...SAMPLED, '.mp3', '.flac', '.m4a', '.wma', '.mid']],
  ['movie', ['.webm', '.mp4', '.ogv', '.avi', '.mpg', '.mpeg', '.wmv']],
]);

export const IMAGE_FOLDERS = [
  'Backdrop',
  'Battle',
  'Battle2',
  'BattleCharSet',
  'BattleWeapon',
  'CharSet',
  'ChipSet',
  'FaceSet',
  'Frame',
  'GameOver',
  'Monster',
  'Panorama',
  'Picture',
  'System',
  'System2',
  'Title',
] as const;
export const ASSET_FOLDERS = [...IMAGE_FOLDERS, 'Music', 'Sound', 'Movie'] as const;

/** As a folder, for a file that is named by its whole path. */
export const GAME_ROOT = '.';

/** Holds a folder for each translation. */
export const LANGUAGE_FOLDER = 'Language';

/** The folder of a game's own look. It holds `ExFont`, and the fonts `Font` (gothic) and `Font2` (mincho). */
export const FONT_FOLDER = 'Font';
export const EXFONT = 'ExFont';
export const FONT_NAMES = ['Font', 'Font2'] as const;
/** The fonts that the Western translations of the runtime load from the game's folder. */
const RUNTIME_FONTS = ['RMG2000', 'RM2000'];

function findWith(files: FileIndex, stems: readonly string[], extensions: readonly string[]): string | undefined {
  for (const stem of stems) {
    for (const extension of extensions) {
      const path = files.findFile(stem + extension);
      if (path !== undefined) return path;
    }
  }
  return undefined;
}

/** A script's `NAME-Bold` falls back on the regular style. */
function findNamedFont(files: FileIndex, name: string): string | undefined {
  const family = `${FONT_FOLDER}/${name.replace(/-Bold$/, '')}`;
  return findWith(files, [`${FONT_FOLDER}/${name}`, `${family}-Regular`, family], FONT_EXTENSIONS);
}

function findFont(files: FileIndex, name: string): string | undefined {
  if (!FONT_NAMES.some((usual) => usual === name)) return findNamedFont(files, name);
  const style = name === FONT_NAMES[1] ? 1 : 0;
  const stems = [style, 1 - style].flatMap((i) => [
    `${FONT_FOLDER}/${FONT_NAMES[i]}`,
    RUNTIME_FONTS[i],
    `${FONT_FOLDER}/${RUNTIME_FONTS[i]}`,
  ]);
  // Other games bring a font under a name of its own, for the player to install.
  const others = [FONT_FOLDER, 'Fonts', '.'].flatMap((folder) =>
    files
      .fileNames(folder)
      .filter((file) => FONT_EXTENSIONS.some((extension) => file.toLowerCase().endsWith(extension)))
      .map((file) => `${folder}/${withoutExtension(file)}`),
  );
  return others.length === 0 ? undefined : findWith(files, [...stems, ...others], FONT_EXTENSIONS);
}

/** `path` is a language, and then one of its own files or a folder and the name of an asset. */
function findTranslated(files: FileIndex, path: string): string | undefined {
  const [language, folder, ...name] = path.split('/');
  const root = files.resolve(`${LANGUAGE_FOLDER}/${language}`);
  if (root === undefined || folder === undefined) return undefined;
  const own = files.within(root);
  const found = name.length === 0 ? own.findFile(folder) : findAssetIn(own, folder, name.join('/'));
  return found && `${root}/${found}`;
}

/** The path of an asset that a game names without its extension. */
export function findAssetIn(files: FileIndex, folder: string, name: string): string | undefined {
  if (folder === GAME_ROOT) return files.findFile(name);
  if (folder === LANGUAGE_FOLDER) return findTranslated(files, name);
  if (folder === FONT_FOLDER) {
    return name === EXFONT ? findWith(files, [`${folder}/${name}`, name], IMAGE_EXTENSIONS) : findFont(files, name);
  }
  const extensions = EXTENSIONS.get(folder.toLowerCase()) ?? IMAGE_EXTENSIONS;
  // Hand-written projects tend to give the extension too.
  return findWith(files, [`${folder}/${name}`, `${folder}/${name.trim()}`], [...extensions, '']);
}
