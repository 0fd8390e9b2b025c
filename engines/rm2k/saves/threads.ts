import { KeyInput } from '../../../formats/commands';
import { create, SaveEventExecFrame, SaveEventExecState, type EventCommand } from '../../../formats/lcf';
import { scriptOf } from '../script';
import type { Game } from '../state/game';
import { Button } from '../state/input';
import { clamp } from '../state/numbers';
import { clearThread, createCallFrame, Source, type CallFrame, type KeyWait, type Thread } from '../state/thread';
import { saveFrameExtras } from './maniac';

type KeyField = Extract<keyof SaveEventExecState, `keyinput${'Decision' | 'Cancel' | `2k${string}`}`>;

const ARROWS = Button.up | Button.right | Button.down | Button.left;
const DIGITS = (Button[9] << 1) - Button[0];
/** In the chunks of the five keys that the Maniac patch pairs with the mouse. */
const MOUSE_BIT = 2;
const OPERATORS = (Button.period << 1) - Button.plus;

/** The editions use the same chunks for different keys. */
const KEYS_2000: [KeyField, number][] = [
  ['keyinputDecision', Button.confirm],
  ['keyinputCancel', Button.cancel],
  ['keyinput2kshift2k3numbers', Button.shift],
  ['keyinput2kdown2k3operators', Button.down],
  ['keyinput2kleft2k3shift', Button.left],
  ['keyinput2kright', Button.right],
  ['keyinput2kup', Button.up],
];
const KEYS_2003: [KeyField, number][] = [
  ['keyinputDecision', Button.confirm],
  ['keyinputCancel', Button.cancel],
  ['keyinput2kshift2k3numbers', DIGITS],
  ['keyinput2kdown2k3operators', OPERATORS],
  ['keyinput2kleft2k3shift', Button.shift],
  ['keyinput2k3down', Button.down],
  ['keyinput2k3left', Button.left],
  ['keyinput2k3right', Button.right],
  ['keyinput2k3up', Button.up],
];

function keyFields(game: Game): [KeyField, number][] {
  return game.content.rules.keyInputHasNumbers ? KEYS_2003 : KEYS_2000;
}

function saveKeyWait(
  game: Game,
  { buttons, variableId, timeVariableId, mouse = 0 }: KeyWait,
  saved: SaveEventExecState,
): void {
  saved.keyinputWait = true;
  saved.keyinputVariable = variableId & 0xff;
  saved.keyinputTimed = timeVariableId > 0;
  saved.keyinputTimeVariable = timeVariableId;
  saved.keyinputAllDirections = (buttons & ARROWS) === ARROWS;
  const named = saved.keyinputAllDirections ? buttons & ~ARROWS : buttons;
  for (const [field, keys] of keyFields(game))
    saved[field] = Number((named & keys) !== 0) | (mouse & keys ? MOUSE_BIT : 0);
}

/** A save has one byte for the variable's id, and RPG_RT loses the rest. The command that waits still has it. */
function keyVariable(saved: SaveEventExecState): number {
  const frame = saved.stack.at(-1);
  const command: EventCommand | undefined = frame?.commands[frame.currentCommand - 1];
  const id = command?.code === KeyInput.code ? KeyInput.decode(command).variable : 0;
  return (id & 0xff) === saved.keyinputVariable ? id : saved.keyinputVariable;
}

function loadKeyWait(game: Game, saved: SaveEventExecState): KeyWait {
  let buttons = saved.keyinputAllDirections ? ARROWS : 0;
  let mouse = 0;
  for (const [field, keys] of keyFields(game)) {
    const mouseBit = game.content.rules.readsDevices ? saved[field] & MOUSE_BIT : 0;
    if (saved[field] !== mouseBit) buttons |= keys;
    if (mouseBit) mouse |= keys;
  }
  const timeVariableId = saved.keyinputTimed ? saved.keyinputTimeVariable : 0;
  return { buttons, variableId: keyVariable(saved), timeVariableId, ticks: 0, ...(mouse !== 0 && { mouse }) };
}

function saveFrame(game: Game, thread: Thread, index: number): SaveEventExecFrame {
  const frame = thread.frames[index];
  const saved = create(SaveEventExecFrame, {
    id: index + 1,
    commands: [...scriptOf(game, frame)],
    currentCommand: frame.pc,
    eventId: frame.eventId,
    triggeredByDecisionKey: frame.startedByKey,
    subcommandPath: [...frame.branchPath],
  });
  if (game.content.rules.savesManiacChunks) saveFrameExtras(game, thread, index, saved);
  return saved;
}

function loadFrame({ commands, currentCommand, eventId, ...saved }: SaveEventExecFrame): CallFrame {
  return Object.assign(createCallFrame(), {
    sourceMap: Source.save,
    sourceId: eventId || saved.maniacEventId,
    sourcePage: saved.maniacEventPageId,
    savedCommands: commands,
    pc: clamp(currentCommand, 0, commands.length),
    eventId,
    startedByKey: saved.triggeredByDecisionKey,
    branchPath: [...saved.subcommandPath],
    loops: saved.maniacLoopInfo.length > 0 ? [...saved.maniacLoopInfo] : null,
  });
}

export function saveThread(game: Game, thread: Thread): SaveEventExecState {
  const saved = create(SaveEventExecState, {
    stack: thread.frames.slice(0, thread.depth).map((_, index) => saveFrame(game, thread, index)),
    showMessage: thread.waitsForMessage,
    abortOnEscape: thread.abortOnEscape,
    waitMovement: thread.waitsForMovement,
    waitTime: thread.waitTicks,
    waitKeyEnter: thread.waitsForConfirm,
  });
  if (thread.keyWait) saveKeyWait(game, thread.keyWait, saved);
  return saved;
}

export function saveParallelThread(game: Game, thread: Thread | null, eventId: number): SaveEventExecState {
  const saved = thread ? saveThread(game, thread) : create(SaveEventExecState);
  if (saved.stack.length === 0) saved.stack.push(create(SaveEventExecFrame, { id: 1, eventId }));
  return saved;
}

export function isUnderWay({ stack }: SaveEventExecState): boolean {
  return stack.length > 0 && stack[0].commands.length > 0;
}

export function loadThread(game: Game, thread: Thread, saved: SaveEventExecState): Thread {
  clearThread(thread);
  thread.frames = saved.stack.map(loadFrame);
  thread.depth = thread.frames.length;
  thread.waitsForMessage = saved.showMessage;
  thread.abortOnEscape = saved.abortOnEscape;
  thread.waitsForMovement = saved.waitMovement;
  thread.waitTicks = Math.max(0, saved.waitTime);
  thread.waitsForConfirm = saved.waitKeyEnter;
  thread.keyWait = saved.keyinputWait ? loadKeyWait(game, saved) : null;
  return thread;
}
