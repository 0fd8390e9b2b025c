import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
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

const CAUSES: Partial<Record<string, string>> = {
  InvalidSymbol: 'this is not JSON (names and text need straight double quotes)',
  InvalidNumberFormat: 'the number is malformed',
  PropertyNameExpected: 'a name in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is expected',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end of the value',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfNumber: 'the number is cut short',
  InvalidUnicode: '\\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be doubled (\\\\)',
  InvalidCharacter: 'a tab or control character in text must be escaped',
};

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function endOf(text: string, marker: string, from: number): number {
  const at = text.indexOf(marker, from);
  return at < 0 ? text.length : at + marker.length - 1;
}

/** Calls `visit` with each bracket outside strings and comments and the depth after it, until it returns true. */
function scanBrackets(text: string, from: number, visit: (depth: number, at: number) => boolean): void {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"' && text[at] !== '\n'; at++) if (text[at] === '\\') at++;
    } else if (character === '/') {
      if (text[at + 1] === '/') at = endOf(text, '\n', at);
      else if (text[at + 1] === '*') at = endOf(text, '*/', at + 2);
    } else if (character === '{' || character === '[') {
      if (visit(++depth, at)) return;
    } else if (character === '}' || character === ']') {
      // A stray closer must not buy room for deeper nesting.
      if (visit((depth = Math.max(0, depth - 1)), at)) return;
    }
  }
}

function valueOf(node: Node): unknown {
  const children = node.children ?? [];
  if (node.type === 'array') return children.map(valueOf);
  if (node.type !== 'object') return node.value;
  // Unlike assignment, this makes "__proto__" a plain key, as JSON.parse does.
  return Object.fromEntries(children.map(({ children: [key, value] = [] }) => [key.value, valueOf(value)]));
}

function parseValue(text: string, firstLine: number): unknown {
  const fail = (offset: number, cause: string): never => {
    const column = offset - text.slice(0, offset).lastIndexOf('\n');
    throw new FormatError(`line ${firstLine + lineAt(text, offset) - 1}, column ${column}: ${cause}`);
  };
  scanBrackets(text, 0, (depth, at) => depth > LIMITS.jsonDepth && fail(at, `nested over ${LIMITS.jsonDepth} deep`));
  try {
    return JSON.parse(text);
  } catch {
    // Comments and trailing commas need the slower parser, which also says where a mistake is.
  }
  // Stop at the first mistake: the parser's recovery from junk can nest without bound.
  const errors = Object.assign([] as ParseError[], {
    push: ({ offset, error }: ParseError) => fail(offset, CAUSES[printParseErrorCode(error)] ?? 'this is not JSON'),
  });
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  return tree ? valueOf(tree) : fail(0, 'a value is expected');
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
    if (text.trim() === '') throw new FormatError('the file is empty');
    const value = parseValue(text, 1);
    let tree: Node | undefined;
    const lineOf = (path: JsonPath): number => {
      tree ??= parseTree(text, [], { allowTrailingComma: true });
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
  let end: number | undefined;
  if (!'{['.includes(text[start])) return undefined;
  scanBrackets(text, start, (depth, at) => {
    if (depth === 0) end = at + 1;
    return depth === 0 || depth > LIMITS.jsonDepth;
  });
  return end;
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
