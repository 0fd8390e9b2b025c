import { GAME_ACTIONS, PLAYER_ACTIONS, type Action } from '../../../playback/protocol/actions';
import type { GameCapabilities } from '../../../playback/protocol/window';
import type { ShellModel } from '../model';

const NUMBER_KEYS_START = GAME_ACTIONS.indexOf('0');
const CAPABILITY_NEEDED: Partial<Record<Action, keyof GameCapabilities>> = {
  rewind: 'rewind',
  quickSave: 'states',
  quickLoad: 'states',
  toTitle: 'toTitle',
  debugger: 'debug',
};
const DEVELOPER_TOOLS: readonly Action[] = ['profiler', 'devTools', 'debugger'];

export const BUTTON_ACTIONS: readonly Action[] = GAME_ACTIONS.slice(0, NUMBER_KEYS_START);
export const NUMBER_ACTIONS: readonly Action[] = GAME_ACTIONS.slice(NUMBER_KEYS_START);

/** Those of Koma's own actions that do something in this build, and in the game being played. */
export function playerActionsOf({ controller }: ShellModel): Action[] {
  const { can } = controller.state;
  const hasTools = controller.launch.singleGame?.developerTools !== false;
  return PLAYER_ACTIONS.filter((action) => {
    if (action === 'devTools' && !controller.backend.hasOwnWindow) return false;
    const needed = CAPABILITY_NEEDED[action];
    return (!can || !needed || can[needed]) && (hasTools || !DEVELOPER_TOOLS.includes(action));
  });
}
