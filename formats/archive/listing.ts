import { phrase } from '../../locale/phrase';
import { FormatError } from '../binary';
import { LIMITS } from '../limits';

export interface ListedEntry {
  /** Its bytes, one to a character, since they may be in any code page. */
  readonly name: string;
  /** In the bytes of all entries, one after another. */
  readonly offset: number;
  readonly size: number;
}

const ENTRIES_FOLLOW = '\n----------\n';
/** In Windows' attributes or a Unix mode: a folder, a link or a device. */
const NO_FILE = /^[A-Z]*D|(^| )[dlbcps][-r][-w][-xsS]/;

/** The plain files in what 7-Zip prints for `l -slt`, and how many bytes `x -so` will give. */
export function readListing(text: string): { files: ListedEntry[]; bytes: number } {
  const start = text.indexOf(ENTRIES_FOLLOW);
  const blocks = start < 0 ? [] : text.slice(start + ENTRIES_FOLLOW.length).split(/^(?=Path = )/m);
  if (blocks.length > LIMITS.fileCount) {
    throw new FormatError(phrase('archive.tooManyFiles', { limit: LIMITS.fileCount }));
  }
  const files = new Map<string, ListedEntry>();
  let bytes = 0;
  for (const block of blocks) {
    const fields = new Map([...block.matchAll(/^([\w ]+) = (.*)$/gm)].map(([, key, value]) => [key, value]));
    const field = (key: string): string => fields.get(key) ?? '';
    if (field('Encrypted') === '+') throw new FormatError(phrase('archive.encrypted'));
    const [name, size] = [field('Path'), Number(field('Size'))];
    if (!Number.isSafeInteger(size) || size < 0) throw new FormatError(phrase('archive.damaged'));
    const isFile =
      field('Folder') !== '+' && !field('Symbolic Link') && !NO_FILE.test(field('Mode') || field('Attributes'));
    // A tar stores a file that has two names only once.
    const stored = field('Hard Link') ? files.get(field('Hard Link')) : { offset: bytes, size };
    if (isFile && stored && name !== '') files.set(name, { ...stored, name });
    bytes += size;
  }
  return { files: [...files.values()], bytes };
}
