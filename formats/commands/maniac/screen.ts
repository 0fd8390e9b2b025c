// The map, the camera, input devices, options, and what a script can ask about the game.
import { KeyInput, MessageOptions, PanScreen } from '../families';
import { choice, flag, nibble, numbered, variant, writtenId } from '../field';
import { maniacForm, maniacLayout, number, string } from './operands';
import { numbers, rectangle } from './screen-operands';

export const RewriteMap = maniacLayout(3015, 'rewriteMap', {
  /** With `fromVariables`, the id of the first. */
  tile: number(nibble(0, 0), 3),
  fromVariables: flag(1),
  upperLayer: flag(2),
  ...rectangle(1, 4),
  autotiles: flag(8, { inverted: true, default: true }),
});

export const ManiacPanScreen = maniacForm(
  PanScreen,
  'maniacPanScreen',
  (slots) => slots.length > 5 && slots[0] >= 4 && slots[0] <= 7,
  {
    operation: numbered(0, { byAtSpeed: 4, byInTime: 5, toAtSpeed: 6, toInTime: 7 }, { default: 4 }),
    x: number(nibble(1, 0), 2),
    y: number(nibble(1, 1), 3),
    /** Thousandths of a pixel a tick, or ticks. */
    pace: number(nibble(1, 2), 5),
    wait: flag(4, { bit: 0 }),
    centres: flag(4, { bit: 1 }),
    relative: flag(4, { bit: 2 }),
  },
);

const MOUSE_SLOTS = [3, 4, 9, 10, 13];

export const ManiacKeyInput = maniacForm(
  KeyInput,
  'maniacKeyInput',
  (slots) => slots.length > 10 && MOUSE_SLOTS.some((at) => slots[at] & 2),
  {
    variable: writtenId(0, 'variable'),
    wait: flag(1),
    confirm: flag(3, { bit: 0 }),
    cancel: flag(4, { bit: 0 }),
    numbers: flag(5),
    operators: flag(6),
    timeVariable: writtenId(7, 'variable', { default: 0 }),
    timed: flag(8),
    shift: flag(9, { bit: 0 }),
    down: flag(10, { bit: 0 }),
    left: flag(11),
    right: flag(12),
    up: flag(13, { bit: 0 }),
    leftButton: flag(3, { bit: 1 }),
    rightButton: flag(4, { bit: 1 }),
    middleButton: flag(9, { bit: 1 }),
    wheelDown: flag(10, { bit: 1 }),
    wheelUp: flag(13, { bit: 1 }),
  },
);

export const GetMousePosition = maniacLayout(3005, 'getMousePosition', {
  x: writtenId(0, 'variable'),
  y: writtenId(1, 'variable'),
});

export const SetMousePosition = maniacLayout(3006, 'setMousePosition', { at: numbers(0, { x: 1, y: 2 }) });

export const ReadKeys = maniacLayout(3014, 'readKeys', {
  what: variant(0, {
    keysAndPad: {},
    keys: {},
    key: { code: number(2, 3) },
    pad: {},
    padBindings: {},
    setPadBindings: {},
  }),
  /** The first of as many as it takes. */
  variable: writtenId(1, 'variable'),
});

const value = number(nibble(0, 0), 2);

export const SetGameOption = maniacLayout(3018, 'setGameOption', {
  option: variant(1, {
    runsUnfocused: { value },
    speed: {
      ticksPerSecond: value,
      testPlay: choice(nibble(3, 0), ['keep', 'off', 'on'], 'keep'),
      shiftSkipsMessages: flag(3, { bit: 4 }),
    },
    highestPicture: { value },
    frameSkip: { value },
    messagesIgnoreMouse: { value },
    battleOrigin: { value },
    mostAnimations: { value },
    faceSize: { width: value, height: number(nibble(0, 1), 3) },
  }),
});

const into = { into: writtenId(2, 'variable') };
const area = { ...rectangle(0, 3), into: writtenId(7, 'variable') };
const image = { file: writtenId(2, 'string'), index: writtenId(3, 'variable') };
const actor = { id: number(nibble(0, 0), 5, { refers: 'actor', default: 1 }) };

export const GetGameInfo = maniacLayout(3021, 'getGameInfo', {
  what: variant(1, {
    mapSize: into,
    tiles: { upperLayer: flag(2), ...area },
    screenSize: into,
    pixels: { ignoresAlpha: flag(2), ...area },
    caller: { level: number(nibble(0, 2), 4), ...into },
    chipset: into,
    face: { of: variant(4, { actor, message: {} }), current: flag(6), ...image },
    sprite: {
      of: variant(4, { actor, character: { id: number(nibble(0, 0), 5) } }),
      current: flag(6),
      ...image,
    },
    camera: into,
    shake: into,
    music: { file: writtenId(2, 'string'), into: writtenId(3, 'variable') },
  }),
});

export const ManiacMessageOptions = maniacForm(MessageOptions, 'maniacMessageOptions', (slots) => slots.length > 5, {
  transparent: flag(0),
  position: numbered(1, { top: 0, middle: 1, bottom: 2 }, { default: 2 }),
  avoidHero: flag(2, { default: true }),
  eventsContinue: flag(3),
  /** Each of these is left as it is by 0 or no name. */
  width: number(nibble(4, 0), 5),
  height: number(nibble(4, 1), 6),
  font: string(nibble(4, 2), 7),
  fontSize: number(nibble(4, 3), 8),
});

export const SetMessageHook = maniacLayout(3029, 'setMessageHook', {
  commonEvent: number(nibble(0, 0), 2, { refers: 'commonEvent', default: 0 }),
  onCode: flag(1, { bit: 0 }),
  onOpen: flag(1, { bit: 1 }),
  onClose: flag(1, { bit: 2 }),
  onCharacter: flag(1, { bit: 3 }),
  systemVariable: writtenId(3, 'variable', { default: 0 }),
  systemString: writtenId(4, 'string', { default: 0 }),
  codeVariable: writtenId(5, 'variable', { default: 0 }),
  codeString: writtenId(6, 'string', { default: 0 }),
});
