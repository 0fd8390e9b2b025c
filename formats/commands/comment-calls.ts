// DynRPG's commands, which are written in comments: `@name argument, argument`.
import type { EventCommand } from '../lcf';
import { Comment, CommentLine } from './families';

/** Text, or a number that is looked up once for each letter of `lookUps`, from the last: V, N or T. */
export type CallArgument = string | { readonly lookUps: string; readonly id: number };

export interface CommentCall {
  readonly name: string;
  readonly given: readonly CallArgument[];
}

/** Those that Koma carries out. The others belong to native plugins. */
// prettier-ignore
export const KNOWN_CALLS = [
  'call', 'easyrpg_output', 'easyrpg_add', 'write_text', 'append_line', 'append_text', 'change_text', 'change_position',
  'remove_text', 'remove_all',
] as const;

function wordOf(written: string): CallArgument {
  const word = written.replaceAll(' ', '');
  const [, lookUps, id] = /^([NT]?V*)(\d+)$/.exec(word) ?? [];
  return lookUps ? { lookUps, id: Number(id) } : word.toLowerCase();
}

/** Undefined for a text that is no command, or has something between a closing quote and the next comma. */
export function readCommentCall(text: string): CommentCall | undefined {
  const [head, name] = /^@([^ ,]+) *,?/.exec(text) ?? [];
  if (!head) return undefined;
  const given: CallArgument[] = [];
  const argument = / *(?:"([^"]*(?:""[^"]*)*)(?:" *|$)|([^, "][^,]*|))(,|$)/y;
  argument.lastIndex = head.length;
  for (let goesOn = head.length < text.length; goesOn;) {
    const match = argument.exec(text);
    if (!match) return undefined;
    const [, quoted, word, comma] = match as (string | undefined)[];
    given.push(quoted === undefined ? wordOf(word ?? '') : quoted.replaceAll('""', '"'));
    goesOn = comma === ',';
  }
  return { name: name.toLowerCase(), given };
}

/** The command that starts on this line of a script, with the lines that continue it. */
export function commentCallAt(commands: readonly EventCommand[], index: number): CommentCall | undefined {
  let first = index;
  if (!commands[index].string.startsWith('@')) return undefined;
  while (first > 0 && commands[first].code === CommentLine.code) first--;
  if (commands[first].code !== Comment.code || !commands[first].string.startsWith('@')) return undefined;
  let text = commands[index].string;
  for (let at = index + 1; commands[at]?.code === CommentLine.code && /^[^@]/.test(commands[at].string); at++) {
    text += commands[at].string;
  }
  return readCommentCall(text);
}
