import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { FormatError } from '../binary';

type Path = (string | number)[];

const LENIENT = { allowTrailingComma: true };

const SYNTAX_CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'this is not JSON (names and text go in straight double quotes)',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a name in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end of the document',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash in text must be doubled, as in "\\\\v[1]"',
  InvalidUnicode: 'a backslash in text must be doubled, as in "\\\\v[1]"',
  InvalidCharacter: 'text cannot hold a raw tab or line break',
};

/** A complaint about a value. It collects its path on the way up, so reading valid files tracks nothing. */
export class Mistake extends Error {
  readonly path: Path;

  constructor(cause: string, ...path: Path) {
    super(cause);
    this.path = path;
  }
}

/** Reads the part of a value that lies under `key`. */
export function within<T>(key: string | number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) error.path.unshift(key);
    throw error;
  }
}

/** Parses `text`, with comments and trailing commas allowed, and gives any complaint its file, line and column. */
export function readDocument<T>(text: string, file: string, read: (json: unknown) => T): T {
  const source = text.replace(/^\uFEFF/, '');
  try {
    return readParsed(source, file, read);
  } catch (error) {
    if (error instanceof RangeError) throw new FormatError(`${file}: it is nested too deeply`, { cause: error });
    throw error;
  }
}

function readParsed<T>(source: string, file: string, read: (json: unknown) => T): T {
  const json = parseLeniently(source, file);
  try {
    return read(json);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const name = error.path.findLast((key) => typeof key === 'string');
    const cause = name === undefined ? error.message : `"${name}": ${error.message}`;
    throw new FormatError(`${placeOf(source, file, offsetOf(source, error.path))}: ${cause}`);
  }
}

function parseLeniently(source: string, file: string): unknown {
  try {
    // Several times faster, and most files are strict JSON.
    return JSON.parse(source);
  } catch {
    const errors: ParseError[] = [];
    const json: unknown = parse(source, errors, LENIENT);
    if (errors.length === 0) return json;
    const cause = SYNTAX_CAUSES[printParseErrorCode(errors[0].error)] ?? 'this is not JSON';
    throw new FormatError(`${placeOf(source, file, errors[0].offset)}: ${cause}`);
  }
}

function offsetOf(source: string, path: Path): number {
  const root = parseTree(source, [], LENIENT);
  for (let length = path.length; root && length >= 0; length--) {
    const node = findNodeAtLocation(root, path.slice(0, length));
    if (node) return (node.parent?.type === 'property' ? node.parent : node).offset;
  }
  return 0;
}

function placeOf(source: string, file: string, offset: number): string {
  const lines = source.slice(0, offset).split(/\r\n|\r|\n/);
  return `${file}:${lines.length}:${lines[lines.length - 1].length + 1}`;
}
