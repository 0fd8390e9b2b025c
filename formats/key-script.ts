// The scripts of Ineluki's key patch: ini files whose sections are actions, each naming the next.
import { iniWord, readIni, type CodePage } from './text';

export type KeyAction =
  | { readonly kind: 'readOutput' | 'watchKeys'; readonly isOn: boolean }
  | { readonly kind: 'clearOutput' | 'reportMouse' | 'quit' }
  | { readonly kind: 'addOutput'; readonly value: number }
  /** Keys are Windows virtual-key codes. */
  | { readonly kind: 'keyDown' | 'keyUp'; readonly key: number; readonly value: number }
  | { readonly kind: 'cheat'; readonly keys: readonly number[]; readonly value: number }
  | { readonly kind: 'watchMouse'; readonly isOn: boolean; readonly id: number; readonly isAutomatic: boolean }
  /** The buttons that confirm: 1 left, 2 right. */
  | { readonly kind: 'mouseConfirms'; readonly buttons: number }
  | { readonly kind: 'wheel'; readonly arrows: WheelArrows }
  /** It would reach outside the game, so it is never carried out. */
  | { readonly kind: 'refused'; readonly action: string };

const WHEEL_ARROWS = ['none', 'updown', 'leftright'] as const;
export type WheelArrows = (typeof WHEEL_ARROWS)[number];

/** The scripts of one game, as plain JSON. */
export interface KeyScripts {
  /** By the folded name of the sound that runs each, which ends in `.script`. */
  readonly sounds: Readonly<Record<string, readonly KeyAction[]>>;
  readonly autorun: readonly KeyAction[];
}

// prettier-ignore
const NAMED_KEYS = new Map(Object.entries({
  '.': 0xbe, '(links)': 0x25, '(hoch)': 0x26, '(rechts)': 0x27, '(runter)': 0x28, '(tab)': 0x09, '(entf)': 0x2e,
  '(ende)': 0x23, '(pos1)': 0x24, '(einfg)': 0x2d, '(bildhoch)': 0x21, '(bildrunter)': 0x22, '(esc)': 0x1b,
  '(enter)': 0x0d, '(space)': 0x20, '(backspace)': 0x08, '(strg)': 0x11, '(alt)': 0x12, '(capslock)': 0x14,
  '(numlock)': 0x90, '(scrolllock)': 0x91, '(lshift runter)': 0xa0, '(lshift hoch)': 0xa0, '(rshift runter)': 0xa1,
  '(rshift hoch)': 0xa1,
}));
const MOUSE_BUTTONS = ['none', 'left', 'right', 'both'];

function keyCode(name: string): number | undefined {
  return /^[a-z0-9]$/.test(name) ? name.toUpperCase().charCodeAt(0) : NAMED_KEYS.get(name);
}

function programAction(command: string): KeyAction | undefined {
  if (/^(exitgame|taskkill)/.test(command)) return { kind: 'quit' };
  // It only writes `saves.script`, which the engine supplies itself.
  return command.startsWith('savecount.dat') ? undefined : { kind: 'refused', action: 'ExecProgram' };
}

/** `word` returns a key's value in lower case. */
function actionOf(word: (key: string) => string): KeyAction | undefined {
  const value = parseInt(word('Value'), 10) | 0;
  const isOn = word('Enable') === 'true';
  const action = word('Action');
  switch (action) {
    case 'miditickfunction': {
      const command = word('Command') || word('Value');
      if (command === 'clear') return { kind: 'clearOutput' };
      return ['output', 'original'].includes(command) ? { kind: 'readOutput', isOn: command === 'output' } : undefined;
    }
    case 'addoutput':
      return { kind: 'addOutput', value };
    case 'enablekeysupport':
      return { kind: 'watchKeys', isOn };
    case 'registerkeydownevent':
    case 'registerkeyupevent': {
      const key = keyCode(word('Key'));
      return key === undefined
        ? undefined
        : { kind: action === 'registerkeyupevent' ? 'keyUp' : 'keyDown', key, value };
    }
    case 'registercheatevent': {
      const keys = [...word('Cheat')].flatMap((letter) => keyCode(letter) ?? []);
      return keys.length > 0 ? { kind: 'cheat', keys, value } : undefined;
    }
    case 'enablemousesupport':
      return { kind: 'watchMouse', isOn, id: parseInt(word('ID'), 10) | 0, isAutomatic: word('Automatic') === 'true' };
    case 'getmouseposition':
      return { kind: 'reportMouse' };
    case 'setmouseasreturn':
      return { kind: 'mouseConfirms', buttons: Math.max(0, MOUSE_BUTTONS.indexOf(word('Value'))) };
    case 'setmousewheelaskeys':
      return { kind: 'wheel', arrows: WHEEL_ARROWS.find((arrows) => arrows === word('Value')) ?? 'none' };
    case 'execprogram':
      return programAction(word('Command'));
    case 'mcicommand':
      return { kind: 'refused', action: 'MCICommand' };
    default:
      return undefined;
  }
}

/** Never throws. Unknown actions are left out, and a chain that comes round again ends there. */
export function readKeyScript(bytes: Uint8Array, codePage: CodePage): KeyAction[] {
  const ini = readIni(bytes, codePage);
  const actions: KeyAction[] = [];
  const seen = new Set(['']);
  for (let section = 'execute'; !seen.has(section);) {
    seen.add(section);
    const word = (key: string): string => iniWord(ini, section, key)?.toLowerCase() ?? '';
    const action = actionOf(word);
    if (action) actions.push(action);
    section = word('Next');
  }
  return actions;
}
