import { GAME_ACTIONS, PLAYER_ACTIONS, type Action } from '../../../playback/protocol/actions';
import type { ShellModel } from '../model';

const NUMBER_KEYS_START = GAME_ACTIONS.indexOf('0');
const ENGINE_ONLY: readonly Action[] = ['rewind', 'quickSave', 'quickLoad', 'toTitle', 'debugger'];
const DEVELOPER_TOOLS: readonly Action[] = ['profiler', 'devTools', 'debugger'];

export const BUTTON_ACTIONS: readonly Action[] = GAME_ACTIONS.slice(0, NUMBER_KEYS_START);
export const NUMBER_ACTIONS: readonly Action[] = GAME_ACTIONS.slice(NUMBER_KEYS_START);

/** Those of Koma's own actions that do something in this build, and in the game being played. */
export function playerActionsOf({ controller }: ShellModel): Action[] {
  const absent = [
    ...(controller.state.game?.runs === 'guest' ? ENGINE_ONLY : []),
    ...(controller.launch.singleGame?.developerTools === false ? DEVELOPER_TOOLS : []),
  ];
  return PLAYER_ACTIONS.filter((action) => !absent.includes(action));
}
