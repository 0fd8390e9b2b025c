// Ineluki's key patch: scripts that are played as sounds, and report keys and the mouse through the MIDI position.
import type { KeyAction, WheelArrows } from '../../../formats/key-script';
import { foldName } from '../../../formats/text';
import { currentInput, previousInput } from './devices';
import { TICKS_PER_SECOND, type Game } from './game';
import { Button, type InputRecord, type TickInput } from './input';
import { quitGame } from './stage';

type Trigger = Extract<KeyAction, { kind: 'keyDown' | 'keyUp' }>;

/** It outlasts a new game or a load, and is in no save. */
export interface KeyPatchState {
  /** The MIDI position reads `output` instead. */
  readsOutput: boolean;
  /** The newest number is the last, and is read first. */
  output: number[];
  watchesKeys: boolean;
  triggers: Trigger[];
  cheats: { keys: readonly number[]; value: number; typed: number }[];
  mouse: { isOn: boolean; id: number; isAutomatic: boolean };
  confirmButtons: number;
  wheelArrows: WheelArrows;
}

/** Games that never read the output, or register a key on every tick, must not use up all memory. */
const LONGEST_OUTPUT = 4096;
const MOST_TRIGGERS = 1024;
const MOUSE_REPORT_TICKS = TICKS_PER_SECOND / 2;
const [LEFT_BUTTON, RIGHT_BUTTON] = [1, 2];
const SAVE_COUNT_SCRIPT = 'saves.script';
/** The letters that a player may have bound to the arrows, and the arrows' own keys. */
const LETTER_ARROWS = [
  { letter: 0x57, arrow: 0x26, button: Button.up },
  { letter: 0x41, arrow: 0x25, button: Button.left },
  { letter: 0x53, arrow: 0x28, button: Button.down },
  { letter: 0x44, arrow: 0x27, button: Button.right },
];
const WHEEL_BUTTONS = { none: [0, 0], updown: [Button.up, Button.down], leftright: [Button.left, Button.right] };

export function createKeyPatch(): KeyPatchState {
  return {
    readsOutput: false,
    output: [],
    watchesKeys: false,
    triggers: [],
    cheats: [],
    mouse: { isOn: false, id: 0, isAutomatic: false },
    confirmButtons: 0,
    wheelArrows: 'none',
  };
}

function addOutput({ output }: KeyPatchState, ...values: number[]): void {
  output.push(...values);
  if (output.length > LONGEST_OUTPUT) output.splice(0, output.length - LONGEST_OUTPUT);
}

function mouseButtons({ keys }: InputRecord): number {
  return (keys.includes(LEFT_BUTTON) ? LEFT_BUTTON : 0) | (keys.includes(RIGHT_BUTTON) ? RIGHT_BUTTON : 0);
}

function reportMouse(game: Game): void {
  const { keyPatch } = game.state;
  const input = currentInput(game);
  addOutput(keyPatch, mouseButtons(input), input.pointerY, input.pointerX, keyPatch.mouse.id);
}

function perform(game: Game, action: KeyAction): void {
  const { keyPatch } = game.state;
  switch (action.kind) {
    case 'readOutput':
      keyPatch.readsOutput = action.isOn;
      break;
    case 'clearOutput':
      keyPatch.output = [];
      break;
    case 'addOutput':
      return addOutput(keyPatch, action.value);
    case 'watchKeys':
      keyPatch.watchesKeys = action.isOn;
      break;
    case 'keyDown':
    case 'keyUp':
      if (keyPatch.triggers.length < MOST_TRIGGERS) keyPatch.triggers.push({ ...action });
      break;
    case 'cheat':
      if (keyPatch.cheats.length < MOST_TRIGGERS)
        keyPatch.cheats.push({ keys: action.keys, value: action.value, typed: 0 });
      break;
    case 'watchMouse':
      keyPatch.mouse = { isOn: action.isOn, id: action.id, isAutomatic: action.isAutomatic };
      break;
    case 'reportMouse':
      return reportMouse(game);
    case 'mouseConfirms':
      keyPatch.confirmButtons = action.buttons;
      break;
    case 'wheel':
      keyPatch.wheelArrows = action.arrows;
      break;
    case 'quit':
      return quitGame(game);
  }
}

function runScript(game: Game, actions: readonly KeyAction[]): void {
  for (const action of actions) {
    const needsMouse = action.kind === 'reportMouse' || action.kind === 'mouseConfirms' || action.kind === 'wheel';
    if (needsMouse && !game.state.keyPatch.mouse.isOn) return;
    perform(game, action);
  }
}

/** At the start, and on each return to the title. */
export function restartKeyPatch(game: Game): void {
  game.state.keyPatch = createKeyPatch();
  runScript(game, game.content.rules.keyScripts?.autorun ?? []);
}

/** Returns false for a sound that is no script of this game. */
export function runSoundScript(game: Game, sound: string): boolean {
  if (!game.content.rules.patches.keyPatch || !/\.script$/i.test(sound)) return false;
  const name = foldName(sound.replaceAll('\\', '/'));
  const actions = game.content.rules.keyScripts?.sounds[name];
  if (name === SAVE_COUNT_SCRIPT) {
    game.state.keyPatch.readsOutput = true;
    addOutput(game.state.keyPatch, Math.min(1, game.saves.size));
  } else if (actions) runScript(game, actions);
  else return false;
  return true;
}

/** The input with the buttons that scripts have added to the mouse, or taken from the letters. */
export function remapInput({ state: { keyPatch } }: Game, input: TickInput): TickInput {
  if (typeof input === 'number' || !(keyPatch.watchesKeys || keyPatch.mouse.isOn)) return input;
  let { buttons } = input;
  for (const { letter, arrow, button } of keyPatch.watchesKeys ? LETTER_ARROWS : []) {
    if (input.keys.includes(letter) && !input.keys.includes(arrow)) buttons &= ~button;
  }
  if (keyPatch.mouse.isOn) {
    if (mouseButtons(input) & keyPatch.confirmButtons) buttons |= Button.confirm;
    if (input.wheel !== 0) buttons |= WHEEL_BUTTONS[keyPatch.wheelArrows][input.wheel < 0 ? 0 : 1];
  }
  return { ...input, buttons };
}

function reportKeys(game: Game): void {
  const { keyPatch } = game.state;
  const [now, before] = [currentInput(game).keys, previousInput(game).keys];
  const pressed = now.filter((key) => !before.includes(key));
  const released = before.filter((key) => !now.includes(key));
  for (const { kind, key, value } of keyPatch.triggers) {
    if (kind === 'keyDown' && pressed.includes(key)) addOutput(keyPatch, value);
  }
  for (const { kind, key, value } of keyPatch.triggers) {
    if (kind === 'keyUp' && released.includes(key)) addOutput(keyPatch, value);
  }
  for (const cheat of pressed.length > 0 ? keyPatch.cheats : []) {
    cheat.typed = pressed.includes(cheat.keys[cheat.typed]) ? cheat.typed + 1 : Number(pressed.includes(cheat.keys[0]));
    if (cheat.typed < cheat.keys.length) continue;
    cheat.typed = 0;
    addOutput(keyPatch, cheat.value);
  }
}

/** Before each update of any scene. */
export function updateKeyPatch(game: Game): void {
  const { keyPatch, updates } = game.state;
  if (keyPatch.watchesKeys) reportKeys(game);
  if (keyPatch.mouse.isOn && keyPatch.mouse.isAutomatic && updates % MOUSE_REPORT_TICKS === 0) reportMouse(game);
}
