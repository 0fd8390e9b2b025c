import { deepStrictEqual } from 'node:assert';
import { createGame, GameError, restore, sceneName, snapshot, type Game } from '../../engines/rm2k';
import { isTransitioning } from '../../engines/rm2k/state/transition';
import type { LoadedContent } from '../../engines/rm2k/playback/content';
import { drawNow, stepNow } from '../../engines/rm2k/playback/plays';
import { Monkey } from './monkey';

const STIR_PERIOD = 120;
const LONGEST_STRETCH = 40;

export interface RestoreOptions {
  seed: number;
  starts: number;
  stepsPerStart: number;
}

/**
 * Plays two games alike. The first is drawn and never interrupted. The second is thrown away every few steps, and a
 * new one goes on from its snapshot with no caches. Throws as soon as their states or cues differ, and otherwise
 * returns how many snapshots were taken where.
 */
export function checkRestores(project: LoadedContent, options: RestoreOptions): Record<string, number> {
  const { seed, starts, stepsPerStart } = options;
  const monkey = new Monkey(seed, project);
  const taken: Record<string, number> = {};

  const replace = (old: Game): Game => {
    const where = isTransitioning(old.state.transition) ? 'transition' : (sceneName(old) ?? 'none');
    taken[where] = (taken[where] ?? 0) + 1;
    const game = createGame(project.content, { saves: old.saves, files: old.files });
    restore(game, structuredClone(snapshot(old)));
    return game;
  };

  for (let count = 0; count < starts; count++) {
    const given = { start: monkey.start(), seed: monkey.below(2 ** 30), sound: true };
    const steady = createGame(project.content, given);
    let restored = createGame(project.content, given);
    let step = 0;
    try {
      while (step < stepsPerStart) {
        for (const end = step + 1 + monkey.below(LONGEST_STRETCH); step < end; step++) {
          const buttons = monkey.buttons();
          const meddle = monkey.below(STIR_PERIOD) === 0 ? monkey.stirUp() : undefined;
          for (const game of [steady, restored]) {
            meddle?.(game);
            stepNow(game, project, buttons);
          }
        }
        drawNow(steady, project);
        // Each warning is given once for as long as the caches last.
        const cuesOf = ({ out }: Game) => out.splice(0).filter(({ kind }) => kind !== 'warning');
        deepStrictEqual(cuesOf(restored), cuesOf(steady));
        deepStrictEqual(restored.state, steady.state);
        restored = replace(restored);
      }
    } catch (error) {
      if (error instanceof GameError) continue;
      throw new Error(`Seed ${seed}, step ${step}, from ${JSON.stringify(given.start)}`, { cause: error });
    }
  }
  return taken;
}
