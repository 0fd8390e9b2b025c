import { DEFAULT_KEYS, DEFAULT_PAD, type Action, type GameKeys } from '../../../playback/protocol/actions';
import type { GameSettings } from '../../../playback/settings';
import { inForce } from '../../player/input/bindings';

export type Bindings<Input> = Readonly<Record<string, readonly Input[] | undefined>>;

/** `gameKeys` are those of a game that reads the keyboard by itself. */
export function keysOf(settings: GameSettings, gameKeys?: GameKeys): Bindings<string> {
  return inForce({ ...DEFAULT_KEYS, ...gameKeys }, settings.keys);
}

export function buttonsOf(settings: GameSettings): Bindings<number> {
  return inForce(DEFAULT_PAD, settings.pad);
}

/** The inputs that do several things, other than the number pad's arrows, which do so by design. */
export function clashesOf<Input>(bindings: Bindings<Input>): { input: Input; actions: string[] }[] {
  const isDefault = (action: string, input: Input): boolean =>
    (DEFAULT_KEYS as Bindings<unknown>)[action]?.includes(input) ?? false;
  return [...new Set(Object.values(bindings).flatMap((inputs) => inputs ?? []))]
    .map((input) => ({ input, actions: Object.keys(bindings).filter((action) => bindings[action]?.includes(input)) }))
    .filter(({ input, actions }) => actions.length > 1 && !actions.every((action) => isDefault(action, input)));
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
