import { phrase } from '../../../../locale/phrase';
import { callCommonEvent, scriptOf } from '../../script';
import type { BattleOutcome } from '../../state/battle';
import type { Game } from '../../state/game';
import { BattleOption, type BattleReply } from '../../state/schedule';
import { popScene, pushScene, quitGame, restartGame } from '../../state/stage';
import { setSceneResult, findThread, isRunning, NO_OPTION } from '../../state/thread';

function reportOutcome(game: Game, reply: BattleReply, outcome: BattleOutcome): void {
  const thread = findThread(game.state, reply);
  if (outcome === 'escape' && thread?.abortOnEscape && isRunning(thread)) {
    const frame = thread.frames[thread.depth - 1];
    frame.pc = scriptOf(game, frame).length;
  } else {
    setSceneResult(game.state, reply, outcome === 'abort' ? NO_OPTION : BattleOption[outcome]);
  }
}

/** 2003 lets a game carry on after losing a random battle, with a common event and a teleport. */
function rescuesParty(game: Game): boolean {
  const { rules, database } = game.content;
  const setup = database.battlecommands;
  if (!rules.hasDeathHandler || !setup.deathHandler) return false;
  callCommonEvent(game, game.state.foreground, setup.deathEvent);
  if (setup.deathTeleport) {
    const { deathTeleportId: mapId, deathTeleportX: x, deathTeleportY: y, deathTeleportFace: face } = setup;
    game.state.travel.teleport = {
      mapId,
      x,
      y,
      direction: face - 1,
      cause: 'parallel',
      askedBy: phrase('place.deathHandler'),
    };
  }
  return true;
}

/** Closes the battle scene and does what its outcome calls for. A battle test ends the game. */
export function finishBattle(game: Game, outcome: BattleOutcome): void {
  const { state } = game;
  const { battleReply: reply } = state;
  state.battleOutcome = outcome;
  state.battleReply = null;
  // A battle test has no map to return to.
  if (state.map.id === 0) return state.options.testPlay ? restartGame(game, { kind: 'title' }) : quitGame(game);
  popScene(game);
  if (reply) reportOutcome(game, reply, outcome);
  if (outcome === 'defeat' && (reply ? reply.defeatEndsGame : !rescuesParty(game)))
    pushScene(game, { kind: 'gameOver' });
}
