import { phrase } from '../../locale/phrase';
import { decodeMove, move, MOVE_NAMES, MoveCode } from '../commands';
import type { MoveCommand } from '../lcf';
import { asInt, asList, asName, asText, isObject, refuseOtherKeys, type JsonObject } from './expect';
import { Mistake, within } from './source';

/** The steps that take a value, and the further numbers of each with their defaults. */
export const MOVE_OPTIONS = {
  switchOn: {},
  switchOff: {},
  changeGraphic: { index: 0 },
  playSound: { volume: 100, tempo: 100, balance: 50 },
} as const;

type StepWithValue = keyof typeof MOVE_OPTIONS;
const STEPS_WITH_VALUE = Object.keys(MOVE_OPTIONS) as StepWithValue[];

export function movesToJson(moves: readonly MoveCommand[]): unknown[] {
  return moves.map((command) => {
    const step = decodeMove(command);
    if (step.kind === 'unknown') return command.commandId;
    if ('id' in step) return { [step.kind]: step.id };
    if (!('file' in step)) return step.kind;
    const changed = Object.entries(step).filter(([key, value]) => {
      const fallback = (MOVE_OPTIONS[step.kind] as JsonObject)[key];
      return fallback !== undefined && value !== fallback;
    });
    return { [step.kind]: step.file, ...Object.fromEntries(changed) };
  });
}

export function movesFromJson(json: unknown): MoveCommand[] {
  return asList(json, (item) => {
    if (isObject(item)) return stepWithValue(item);
    if (typeof item === 'number') return { ...move.up, commandId: asInt(item) };
    const name = asName(item, MOVE_NAMES);
    if (name in MOVE_OPTIONS) throw new Mistake(phrase('json.needsValue', { name }));
    return { ...move.up, commandId: MoveCode[name] };
  });
}

function stepWithValue(json: JsonObject): MoveCommand {
  const name = STEPS_WITH_VALUE.find((step) => step in json) ?? asName(Object.keys(json)[0], STEPS_WITH_VALUE);
  refuseOtherKeys(json, MOVE_OPTIONS[name], [name]);
  if (name === 'switchOn' || name === 'switchOff') return move[name](within(name, () => asInt(json[name])));
  const [a, b, c] = Object.entries(MOVE_OPTIONS[name]).map(([key, fallback]) =>
    within(key, () => asInt(json[key] ?? fallback)),
  );
  return move[name](
    within(name, () => asText(json[name])),
    a,
    b,
    c,
  );
}
