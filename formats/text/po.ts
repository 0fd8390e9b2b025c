// Not in this folder's index: only a game that is played in translation loads the library.
import PO from 'pofile';

export interface PoEntry {
  /** Empty for none. */
  readonly context: string;
  readonly original: string;
  /** Empty while it is untranslated. */
  readonly translation: string;
}

export interface PoFile {
  /** In the file's order, with any duplicates, and without the header. */
  readonly entries: PoEntry[];
  /** The numbers of the lines that are not gettext, and were passed over. */
  readonly badLines: number[];
}

const HEADER = 'msgid ""\nmsgstr ""\n\n';
const STATEMENT = /^(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?(".*")$/s;
/** The library drops an entry with an empty original, so each gets a first character. */
const PADDING = '.';
/** The library's time grows with the square of the lines that it is given. */
const BATCH_LINES = 2000;

/** Comments and flags are passed over, so fuzzy entries count and obsolete ones do not. */
export function readPo(text: string): PoFile {
  const batches: string[][] = [[]];
  const badLines: number[] = [];
  let last = '';
  text.split('\n').forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) return;
    const [, keyword, quoted] = STATEMENT.exec(line) ?? [];
    if (quoted === undefined) return void badLines.push(index + 1);
    const startsEntry = last.startsWith('msgstr') && (keyword === 'msgctxt' || keyword === 'msgid');
    if (startsEntry && batches[0].length > BATCH_LINES) batches.unshift([]);
    batches[0].push(keyword === 'msgid' ? `msgid "${PADDING}${quoted.slice(1)}` : line);
    last = keyword ?? last;
  });
  const entries = batches
    .reverse()
    .flatMap((lines) => PO.parse(HEADER + lines.join('\n')).items)
    .map(({ msgctxt, msgid, msgstr }) => ({
      context: msgctxt ?? '',
      original: msgid.slice(PADDING.length),
      translation: msgstr[0] ?? '',
    }));
  return { entries: entries.filter(({ context, original }) => context !== '' || original !== ''), badLines };
}

export function poHeader(language: string): string {
  const file = new PO();
  file.headers = {
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return file.toString();
}

/** An entry for a translator to fill in. `notes` say where its text is used. */
export function poEntry(context: string, original: string, notes: readonly string[]): string {
  const item = Object.assign(new PO.Item(), { msgid: original, msgstr: [''], extractedComments: notes });
  if (context !== '') item.msgctxt = context;
  // Other players read no escape but those of the backslash, the quotation mark and the line end.
  return `${item.toString().replace(/\\./g, (escape) => (escape === '\\t' ? '\t' : escape))}\n`;
}
