import { OpenMenuScreen } from '../../../../formats/commands/easyrpg';
import { afterMessages } from '../../commands/operands';
import { onMap } from '../../script';
import { replace, type PatchCommands } from '../command-set';
import { commentCommands } from '../dynrpg';
import { numberOf } from '../maniac/operands';
import { eventCommands } from './events';
import { setPatchFlag } from './flags';
import { processJson } from './json';
import { routeCommands } from './routes';

const FIRST_SCREEN = 200;

const openMenuScreen = replace(OpenMenuScreen, ({ screen, member, isActorId }) =>
  onMap(
    afterMessages((game) => {
      const sign = numberOf(game, isActorId) === 0 ? 1 : -1;
      const direct = { screen: screen - FIRST_SCREEN, member: (sign * numberOf(game, member)) | 0 };
      game.state.stage.request = { kind: 'menu', direct };
      return 'yield';
    }),
  ),
);

export const easyRpgCommands: PatchCommands = {
  added: [...eventCommands, ...routeCommands, processJson, setPatchFlag],
  replaced: [openMenuScreen, ...(commentCommands('easyrpg_').replaced ?? [])],
};
