import {
  DEFAULT_KEYS,
  DEFAULT_PAD,
  GAME_ACTIONS,
  PLAYER_ACTIONS,
  type Action,
} from '../../../playback/protocol/actions';
import type { GameSettings } from '../../../playback/settings';

export interface Bindings {
  keys: ReadonlyMap<string, readonly Action[]>;
  pad: ReadonlyMap<number, readonly Action[]>;
}

type Table<Input> = Readonly<Partial<Record<Action, readonly Input[]>>>;

const ACTIONS: readonly Action[] = [...GAME_ACTIONS, ...PLAYER_ACTIONS];
const SWAPPED: Partial<Record<Action, Action>> = { confirm: 'cancel', cancel: 'confirm' };

export function bindingsOf(settings: Pick<GameSettings, 'keys' | 'pad' | 'swapConfirmCancel'>): Bindings {
  const pad = invert(DEFAULT_PAD, settings.pad);
  if (settings.swapConfirmCancel) {
    for (const [button, actions] of pad)
      pad.set(
        button,
        actions.map((action) => SWAPPED[action] ?? action),
      );
  }
  return { keys: invert(DEFAULT_KEYS, settings.keys), pad };
}

export const isLetter = (code: string): boolean => /^Key[A-Z]$/.test(code);

/** In a game that reads the keyboard itself, a letter is the game's, and is Koma's only with Alt. */
export function letterActions(actions: readonly Action[], withAlt: boolean): readonly Action[] {
  return actions.filter((action) => PLAYER_ACTIONS.some((own) => own === action) === withAlt);
}

/** The inputs of each action. One that the player has assigned no longer does what it did by default. */
export function inForce<Input>(defaults: Table<Input>, chosen: Table<Input>): Record<string, readonly Input[]> {
  const assigned = new Set(Object.values(chosen).flat());
  return Object.fromEntries(
    ACTIONS.map((action) => [
      action,
      chosen[action] ?? defaults[action]?.filter((input) => !assigned.has(input)) ?? [],
    ]),
  );
}

function invert<Input>(defaults: Table<Input>, chosen: Table<Input>): Map<Input, Action[]> {
  const inputs = inForce(defaults, chosen);
  const byInput = new Map<Input, Action[]>();
  for (const action of ACTIONS) {
    for (const input of inputs[action]) byInput.set(input, [...(byInput.get(input) ?? []), action]);
  }
  return byInput;
}
