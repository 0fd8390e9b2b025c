import { basename } from 'node:path';
import { printable } from '../../formats/text/names';
import { count } from '../check/report';
import type { Contents } from './contents';
import { filesUnder } from './zip';
import { SOUND_FONT } from './player-files';

export type Sizes = Map<string, number>;

const GAME_KINDS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['Images', /\.(png_?|bmp|xyz|jpe?g|webp|gif|rpgmvp)$/i],
  ['Music', /(^|\/)(music|audio\/(bgm|bgs|me))\//i],
  ['Sounds', /(^|\/)(sound|audio)\//i],
  ['Movies', /(^|\/)movies?\//i],
  ['Maps and data', /\.(ldb|lmt|lmu|json|koma|ini)$/i],
  ['Scripts', /\.(js|wasm|html?|css)$/i],
];
const GAME_FOLDER = /^(.*?\/)??(resources\/)?game\//i;
const PLAYER_FOLDER = /(^|\/)resources\/app\//i;

function kindOf(path: string, isDesktop: boolean): string {
  const inGame = GAME_FOLDER.exec(path);
  if (inGame)
    return GAME_KINDS.find(([, pattern]) => pattern.test(path.slice(inGame[0].length)))?.[0] ?? 'Other game files';
  if (basename(path) === SOUND_FONT) return 'SoundFont';
  return isDesktop && !PLAYER_FOLDER.test(path) ? 'Electron' : 'Koma';
}

/** The bytes of an unpacked build, by kind. */
export function measure(folder: string, isDesktop: boolean): Sizes {
  const sizes: Sizes = new Map();
  for (const { path, size } of filesUnder(folder)) {
    const kind = kindOf(path, isDesktop);
    sizes.set(kind, (sizes.get(kind) ?? 0) + size);
  }
  return sizes;
}

export function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export interface Outcome {
  readonly headline: string;
  readonly sizes: Sizes;
  /** The size of the zip or installer. */
  readonly packedSize?: number;
  readonly contents: Contents;
  readonly wasPruned: boolean;
  readonly notes: readonly string[];
}

export function formatReport({ headline, sizes, packedSize, contents, wasPruned, notes }: Outcome): string {
  const rows = [...sizes].sort((a, b) => b[1] - a[1]);
  rows.push(['Total', rows.reduce((sum, [, size]) => sum + size, 0)]);
  if (packedSize !== undefined) rows.push(['Packed', packedSize]);
  const { pruned, excluded } = contents;
  const paragraphs = [
    wasPruned
      ? [
          `Pruned ${count(pruned.length, 'unused asset')}${pruned.length > 0 ? ':' : '.'}`,
          ...pruned.map((path) => `  ${path}`),
        ]
      : [],
    rows.map(([kind, size]) => `  ${kind.padEnd(18)}${formatSize(size).padStart(9)}`),
    [
      ...[...excluded].map(([reason, files]) => `Left out ${reason}: ${count(files, 'file')}.`),
      ...notes,
      ...contents.notes,
    ],
    [headline],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}
