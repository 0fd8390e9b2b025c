// The memory that ten minutes of rewind take, under random buttons. Games can be named as arguments. Run with --expose-gc.
import { deepStrictEqual } from 'node:assert';
import { basename, join } from 'node:path';
import { createGame, snapshot, type Start } from '../../engines/rm2k';
import { openRm2kProject } from '../../main/kinds/rm2k/open';
import { loadContent } from '../../engines/rm2k/playback/content';
import { Timeline } from '../../engines/rm2k/playback/timeline';
import { Monkey } from '../soak/monkey';
import { SHARED, SHARED_GAMES } from '../support/shared';
import { printHeadings, printRow, usedBytes } from './figures';

/** The other one is a set of test maps, and has no start. */
const WHOLE_GAMES = SHARED_GAMES.filter((name) => name !== 'interpreter-tests');
const CROWD: Start = { kind: 'newGame', at: { mapId: 5, x: 10, y: 1 } };
const TICKS = 10 * 60 * 60;

function measure(name: string, path: string, start: Start): void {
  const loaded = loadContent(openRm2kProject(path));
  const game = createGame(loaded.content, { start });
  const monkey = new Monkey(1, loaded);
  const timeline = new Timeline(game);
  const play = (ticks: number): void => {
    while (timeline.tick < ticks) {
      const stall = timeline.step({ take: () => monkey.buttons() });
      if (stall && stall.kind !== 'halted') loaded.supply(stall);
      game.out.length = 0;
    }
  };
  play(1);
  const first = snapshot(game);
  play(1 + TICKS);
  const held = usedBytes();
  const reach = timeline.ticksToRewind;
  timeline.rewind(TICKS);
  deepStrictEqual(game.state, first);
  timeline.forgetHistory();
  printRow(name, (reach / 3600).toFixed(1), ((held - usedBytes()) / 1e6).toFixed(1));
}

printHeadings('Game', 'Minutes that can be rewound', 'MB');
const given = process.argv.slice(2);
for (const path of given.length > 0 ? given : WHOLE_GAMES.map((name) => join(SHARED, 'games', name)))
  measure(basename(path), path, { kind: 'newGame' });
if (given.length === 0) measure('1,000 walking events', join(SHARED, 'bench/game'), CROWD);
