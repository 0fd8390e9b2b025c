import { createHash } from 'node:crypto';
import { fileNameWords } from '../../formats/text/names';
import { CodedError, phrase } from '../../locale/phrase';
import type { Survey } from '../check/survey';

/** What a build is called. Players' saves are found by it, so the same title always gives the same names. */
export interface Identity {
  readonly title: string;
  /** The title as a file name that every system accepts. */
  readonly productName: string;
  /** Lower-case ASCII, for executables and archives. */
  readonly slug: string;
  /** The slug, told apart from that of any other title. */
  readonly id: string;
  readonly version: string;
}

const LONGEST_NAME = 60;
/** Windows keeps these for devices, and Koma's own folder is not a game's to share. */
const TAKEN_NAMES = /^(con|prn|aux|nul|com\d|lpt\d|koma|electron)$/i;
/** What else lies in the folder of a Linux app. */
const TAKEN_SLUGS = /^(resources|locales|version|chrome-sandbox)$/;
const VERSION = /^v?(\d{1,5})(?:\.(\d{1,5}))?(?:\.(\d{1,5}))?(-[0-9A-Za-z.-]+)?$/;

export function identityOf(title: string, version: string): Identity {
  const words = fileNameWords(title, /[${}]/g);
  const plain =
    [...words]
      .slice(0, LONGEST_NAME)
      .join('')
      .replace(/^[ .-]+|[ .]+$/g, '') || 'Game';
  const productName = TAKEN_NAMES.test(plain) ? `${plain} Game` : plain;
  const ascii =
    productName
      .normalize('NFKD')
      .replace(/[\p{M}']/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'game';
  const slug = TAKEN_SLUGS.test(ascii) ? `${ascii}-game` : ascii;
  const id = `${slug}-${createHash('sha256').update(title).digest('hex').slice(0, 8)}`;
  const parts = VERSION.exec(version.trim());
  if (!parts) throw new CodedError(phrase('package.badVersion', { version }));
  const numbers = parts.slice(1, 4).map((part) => Number(part ?? 0));
  return { title, productName, slug, id, version: numbers.join('.') + (parts[4] ?? '') };
}

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

const MOST_MARKS = 2000;
const MARKS_PER_SCRIPT = 8;

/**
 * What tells a game from others of its title: digests of its events' lines, each with its place. Art and database are
 * left out, since the editors start every game with the same. The first maps come first, as they outlast a game's growth.
 */
export function marksOf({ scripts }: Pick<Survey, 'scripts'>): number[] {
  const marks = new Set<number>();
  const order = ({ place }: Survey['scripts'][number]): number => place.map ?? Number.MAX_SAFE_INTEGER;
  for (const script of [...scripts].sort((a, b) => order(a) - order(b))) {
    for (let index = 0; index < Math.min(script.steps.length, MARKS_PER_SCRIPT); index++) {
      const line = JSON.stringify([script.key, script.describeLine(index), script.parametersOf?.(index)]);
      if (marks.size < MOST_MARKS) marks.add(createHash('sha256').update(line).digest().readUInt32LE());
    }
  }
  return [...marks];
}
