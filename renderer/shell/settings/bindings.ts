import { DEFAULT_KEYS, DEFAULT_PAD, type Action } from '../../../playback/protocol/actions';
import type { GameSettings } from '../../../playback/settings';

export type Bindings<Input> = Readonly<Record<string, readonly Input[] | undefined>>;

export function keysOf(settings: GameSettings): Bindings<string> {
  return { ...DEFAULT_KEYS, ...settings.keys };
}

export function buttonsOf(settings: GameSettings): Bindings<number> {
  return { ...DEFAULT_PAD, ...settings.pad };
}

/** The changes that give `input` to `action` alone. */
export function bind<Input>(bindings: Bindings<Input>, action: Action, input: Input): Record<string, Input[]> {
  const changes: Record<string, Input[]> = {};
  for (const [other, inputs] of Object.entries(bindings)) {
    if (inputs?.includes(input)) changes[other] = inputs.filter((held) => held !== input);
  }
  changes[action] = [...(changes[action] ?? bindings[action] ?? []), input];
  return changes;
}

export function unbind<Input>(bindings: Bindings<Input>, action: Action, input: Input): Record<string, Input[]> {
  return { [action]: (bindings[action] ?? []).filter((held) => held !== input) };
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Minus: '-',
  Equal: '=',
  Slash: '/',
  Backslash: '\\',
  Period: '.',
  Comma: ',',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};

/** What is printed on the key with this `KeyboardEvent.code`. */
export function keyCap(code: string): string {
  if (Object.hasOwn(KEY_CAPS, code)) return KEY_CAPS[code];
  if (code.startsWith('Numpad')) return `Num ${keyCap(code.slice('Numpad'.length))}`;
  return code.replace(/^(Key|Digit)/, '').replace(/^(.+)(L|R)(eft|ight)$/, '$2 $1');
}

const BUTTON_CAPS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');

export function buttonCap(button: number): string {
  return BUTTON_CAPS[button] ?? `#${button}`;
}
