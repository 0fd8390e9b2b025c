import { createGame, GameError, sceneName, type Game } from '../../engines/rm2k';
import { isMessageActive } from '../../engines/rm2k/state/message';
import { restartGame } from '../../engines/rm2k/state/stage';
import { isRunning } from '../../engines/rm2k/state/thread';
import type { BattleScene } from '../../engines/rm2k/scenes/battle';
import type { LoadedContent } from '../../engines/rm2k/playback/content';
import { drawNow, reachUpdate, runTick } from '../../engines/rm2k/playback/plays';
import { Monkey } from './monkey';

const STIR_PERIOD = 250;
const DRAW_PERIOD = 23;
/** No single action of a battle takes this long. */
const LONGEST_ACTION = 3000;

export interface SoakOptions {
  seed: number;
  ticks: number;
  /** How long it plays from each start; a battle may run on for as long again, four times over. */
  ticksPerStart: number;
  /** Called before each new start, with the ticks played so far. */
  betweenStarts?: (ticks: number) => void;
}

export interface SoakReport {
  starts: number;
  ticksByScene: Record<string, number>;
  /** Faults of the game itself that ended a start with a message, such as a teleport to a deleted map. */
  gameErrors: string[];
}

/** Counts the ticks for which a battle has been playing one turn without waiting for a script or the player. */
class Watchdog {
  private turn = -1;
  private ticks = 0;

  check({ state }: Game): void {
    const scene = state.stage.scenes.at(-1);
    const isPlaying = scene?.kind === 'battle' && (scene as BattleScene).flow?.tasks.length;
    const isBusy = isPlaying && !isRunning(state.battleThread) && !isMessageActive(state.message);
    this.ticks = isBusy && state.party.turns === this.turn ? this.ticks + 1 : 0;
    this.turn = state.party.turns;
    if (this.ticks > LONGEST_ACTION) throw new Error(`The battle against troop ${state.battle?.troopId} is stuck.`);
  }
}

/** Plays with random buttons from one start after another. Throws on any fault of the engine's. */
export function soak(project: LoadedContent, { seed, ticks, ticksPerStart, betweenStarts }: SoakOptions): SoakReport {
  const monkey = new Monkey(seed, project);
  const watchdog = new Watchdog();
  const report: SoakReport = { starts: 0, ticksByScene: {}, gameErrors: [] };
  let game: Game | undefined;

  for (let tick = 0; tick < ticks; report.starts++) {
    betweenStarts?.(tick);
    const start = monkey.start();
    const began = tick++;
    // One game object for as long as it lasts, so that anything it hoards shows.
    if (game && !game.state.stage.ended) restartGame(game, start);
    else game = createGame(project.content, { start, seed: monkey.below(2 ** 30), sound: true });
    try {
      if (game.state.stage.midStep) reachUpdate(game, project, 0);
      for (; tick < ticks && !game.state.stage.ended; tick++) {
        const scene = sceneName(game) ?? 'none';
        if (tick - began >= ticksPerStart * (scene === 'battle' ? 5 : 1)) break;
        report.ticksByScene[scene] = (report.ticksByScene[scene] ?? 0) + 1;
        if (monkey.below(STIR_PERIOD) === 0) monkey.stirUp()(game);
        runTick(game, project, monkey.buttons());
        if (tick % DRAW_PERIOD === 0) drawNow(game, project);
        watchdog.check(game);
        game.out.length = 0;
      }
    } catch (error) {
      if (!(error instanceof GameError)) {
        throw new Error(`Seed ${seed}, tick ${tick}, from ${JSON.stringify(start)}`, { cause: error });
      }
      report.gameErrors.push(error.message);
      game = undefined;
    }
  }
  return report;
}
