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

/** An input that the player has assigned no longer does what it did by default. */
function invert<Input>(defaults: Table<Input>, chosen: Table<Input>): Map<Input, Action[]> {
  const assigned = new Set(Object.values(chosen).flat());
  const byInput = new Map<Input, Action[]>();
  for (const action of [...GAME_ACTIONS, ...PLAYER_ACTIONS]) {
    const inputs = chosen[action] ?? defaults[action]?.filter((input) => !assigned.has(input)) ?? [];
    for (const input of inputs) byInput.set(input, [...(byInput.get(input) ?? []), action]);
  }
  return byInput;
}
