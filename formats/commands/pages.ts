// A translated message may have more lines and pages than its original has commands. So that no command moves, all of
// it goes into the text of the first one, behind a character that no editor writes.
const MARK = '\x1e';
const PAGE_START = '\x1d';

/** Each page is a list of lines. With no page, nothing is shown. */
export function packPages(pages: readonly (readonly string[])[]): string {
  return MARK + pages.map((lines) => PAGE_START + lines.join('\n')).join('');
}

/** Undefined for ordinary text. */
export function unpackPages(text: string): string[][] | undefined {
  if (!text.startsWith(MARK)) return undefined;
  const [, ...pages] = text.split(PAGE_START);
  return pages.map((page) => page.split('\n'));
}
