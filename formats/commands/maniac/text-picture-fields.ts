// A text picture's string holds three fields: the text, the System image and the font. A marker comes before each.
import type { EventCommand } from '../../lcf';
import { coded, type Field, type IdReference } from '../field';
import type { TextOperand } from './operands';

const KINDS = ['text', 'string', 'indirect'] as const;
// eslint-disable-next-line no-control-regex -- the markers are control characters
const FIELDS = /^[^\x01-\x03]*([\x01-\x03])([^\x01-\x03]*)([\x01-\x03])([^\x01-\x03]*)([\x01-\x03])(.*)$/s;
const TEXT_ID_AT = 22;
const BASE = 32;
const LAST_DIGIT = 0x40;
const OTHER_DIGITS = 0x60;

export function hasTextFields(string: string): boolean {
  return FIELDS.test(string);
}

function idOf(digits: string): number {
  return [...digits].reduce((id, digit) => (id * BASE + (digit.charCodeAt(0) % BASE)) | 0, 0);
}

function digitsOf(id: number): string {
  const digits = [...id.toString(BASE)].map((digit) => parseInt(digit, BASE));
  return String.fromCharCode(
    ...digits.map((digit, at) => digit + (at === digits.length - 1 ? LAST_DIGIT : OTHER_DIGITS)),
  );
}

function read({ string, parameters }: EventCommand, index: number): TextOperand {
  const match = FIELDS.exec(string);
  const kind = KINDS[(match?.[1 + 2 * index].charCodeAt(0) ?? 1) - 1];
  const text = match?.[2 + 2 * index] ?? '';
  return kind === 'text' ? { kind, text } : { kind, id: index === 0 ? (parameters[TEXT_ID_AT] ?? 0) : idOf(text) };
}

function write(value: TextOperand, command: Pick<EventCommand, 'string' | 'parameters'>, index: number): void {
  command.string += String.fromCharCode(KINDS.indexOf(value.kind) + 1);
  if (value.kind === 'text') command.string += value.text;
  else if (index > 0) command.string += digitsOf(value.id);
  else {
    while (command.parameters.length < TEXT_ID_AT) command.parameters.push(0);
    command.parameters[TEXT_ID_AT] = value.id;
  }
}

/** `t[3]` and `t[v[3]]` name string variables. Text that starts like them, or with `=`, is written after a `=`. */
function print(value: TextOperand): string {
  if (value.kind === 'text') return /^(=|t\[)/.test(value.text) ? `=${value.text}` : value.text;
  return value.kind === 'string' ? `t[${value.id}]` : `t[v[${value.id}]]`;
}

function parse(spelt: string): TextOperand {
  const [, direct, indirect] = /^t\[(?:(\d{1,9})|v\[(\d{1,9})\])\]$/.exec(spelt) ?? [];
  if (direct ?? indirect) return { kind: direct ? 'string' : 'indirect', id: Number(direct ?? indirect) };
  return { kind: 'text', text: spelt.replace(/^=/, '') };
}

function references(value: TextOperand): IdReference[] {
  if (value.kind === 'text') return [];
  return [{ to: value.kind === 'string' ? 'string' : 'variable', id: value.id, lastId: value.id, access: 'read' }];
}

/** A layout must list all three, in order. */
export function textField(index: 0 | 1 | 2): Field<TextOperand, TextOperand | string> {
  return coded<TextOperand>({
    form: 'TEXT',
    read: (command) => read(command, index),
    write: (value = { kind: 'text', text: '' }, command) => write(value, command, index),
    print,
    parse,
    references,
  });
}
