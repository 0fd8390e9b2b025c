import {
  createScanner,
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  visit,
  type JSONVisitor,
  type Node,
} from 'jsonc-parser';
import { phrase, type Phrase } from '../../locale/phrase';
import { FormatError, namingFile } from '../binary';
import { LIMITS } from '../limits';
import { decodeTextFile } from './text-file';

export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  readonly value: unknown;
  /** The line of a value, or of the nearest thing around it that exists. It parses again, so keep it for errors. */
  lineOf(path: JsonPath): number;
}

/** One value of a JSON Lines file, or why its line could not be read. */
export type JsonLine = { line: number; value: unknown; error?: undefined } | { line: number; error: FormatError };

const OPTIONS = { allowTrailingComma: true };

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function endOf(text: string, marker: string, from: number): number {
  const at = text.indexOf(marker, from);
  return at < 0 ? text.length : at + marker.length - 1;
}

function nestsDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeper(child, depth - 1));
}

function parseValue(text: string, firstLine: number): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (!nestsDeeper(value, LIMITS.jsonDepth)) return value;
  } catch {
    // Comments and trailing commas need the slower parser, which also says where a mistake is.
  }
  // Throwing stops the parser at the first mistake: its recovery from junk can nest without bound.
  const fail = (offset: number, cause: Phrase): never => {
    const column = offset - text.slice(0, offset).lastIndexOf('\n');
    throw new FormatError(phrase('json.atColumn', { line: firstLine + lineAt(text, offset) - 1, column, cause }));
  };
  /** The values of each open list, or the names and values in turn of each open object. */
  const open: unknown[][] = [[]];
  const add = (value: unknown): void => void open.at(-1)!.push(value);
  const begin = (offset: number): void => {
    if (open.push([]) > LIMITS.jsonDepth + 1) fail(offset, phrase('json.tooDeep', { depth: LIMITS.jsonDepth }));
  };
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectProperty: add,
    onLiteralValue: add,
    onObjectEnd: () => add(objectOf(open.pop()!)),
    onArrayEnd: () => add(open.pop()),
    onError(error, offset) {
      const name = printParseErrorCode(error);
      const isWorded = name !== 'InvalidCommentToken' && name !== '<unknown ParseErrorCode>';
      fail(offset, { code: `syntax.${isWorded ? name : 'InvalidSymbol'}` });
    },
  };
  visit(text, visitor, OPTIONS);
  return open[0][0];
}

/** Unlike assignment, this makes "__proto__" a plain key, as JSON.parse does. */
function objectOf(namesAndValues: unknown[]): object {
  return Object.fromEntries(namesAndValues.flatMap((name, at) => (at % 2 ? [] : [[name, namesAndValues[at + 1]]])));
}

function textOf(source: Uint8Array | string): string {
  return typeof source === 'string' ? source.replace(/^\ufeff/, '') : decodeTextFile(source);
}

/**
 * JSON as people save it: any form of Unicode, any line ends, comments and trailing commas.
 * Throws a `FormatError` with the file, line and cause.
 */
export function readJson(source: Uint8Array | string, file: string): JsonDocument {
  return namingFile(file, () => {
    const text = textOf(source);
    if (text.trim() === '') throw new FormatError(phrase('data.empty'));
    const value = parseValue(text, 1);
    let tree: Node | undefined;
    const lineOf = (path: JsonPath): number => {
      tree ??= parseTree(text, [], OPTIONS);
      for (let length = path.length; tree && length >= 0; length--) {
        const node = findNodeAtLocation(tree, path.slice(0, length));
        if (node) return lineAt(text, node.offset);
      }
      return 1;
    };
    return { value, lineOf };
  });
}

/** Where the value that starts at `start` closes, if it opens with a bracket. */
function closingOffset(text: string, start: number): number | undefined {
  if (!'{['.includes(text[start])) return undefined;
  // Tokens, not `visit`: a value with a mistake inside must still be passed over whole.
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  for (let depth = 0; depth <= LIMITS.jsonDepth && scanner.getPosition() < text.length;) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') depth++;
    else if ((first === '}' || first === ']') && --depth === 0) return scanner.getPosition();
  }
  return undefined;
}

/**
 * JSON Lines with the same tolerance. Blank and comment lines (`//`, `#`) and commas between values are passed over,
 * and a value may run over several lines. A bad line does not spoil the others.
 */
export function readJsonLines(source: Uint8Array | string, file: string): JsonLine[] {
  const text = namingFile(file, () => textOf(source));
  const results: JsonLine[] = [];
  const attempt = (start: number, end: number, line: number): JsonLine => {
    try {
      return { line, value: namingFile(file, () => parseValue(text.slice(start, end), line)) };
    } catch (error) {
      if (error instanceof FormatError) return { line, error };
      throw error;
    }
  };
  for (let at = 0, line = 1; at < text.length;) {
    let next = at + 1;
    if (text[at] === '#' || text.startsWith('//', at)) next = endOf(text, '\n', at);
    else if (text.startsWith('/*', at)) next = endOf(text, '*/', at + 2) + 1;
    else if (!/[\s,]/.test(text[at])) {
      const closing = closingOffset(text, at);
      next = closing ?? endOf(text, '\n', at);
      results.push(attempt(at, next, line));
    }
    for (; at < next; at++) if (text[at] === '\n') line++;
  }
  return results;
}
