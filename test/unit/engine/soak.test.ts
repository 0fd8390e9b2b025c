// The short, seeded form of `npm run soak`.
import { expect, test } from 'vitest';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { loadContent } from '../../../engines/rm2k/playback/content';
import { checkRestores } from '../../soak/restores';
import { soak } from '../../soak/soak';
import { sample } from '../../support/player';
import { sharedGame } from '../../support/shared';

const GAMES = ['village', 'testgame-2000', 'testgame-2003'];
const open = (name: string, context: Parameters<typeof sharedGame>[0]) =>
  loadContent(openRm2kProject(name === 'village' ? sample(name) : sharedGame(context, name)));

test.for(GAMES)('%s goes on alike from a snapshot of any tick, with no caches', (name, context) => {
  const taken = checkRestores(open(name, context), { seed: 1, starts: 8, stepsPerStart: 1200 });
  expect(Object.keys(taken)).toEqual(expect.arrayContaining(['map', 'menu', 'transition', 'battle']));
});

test.for(GAMES)('%s survives random buttons on maps, in menus and in battles', (name, context) => {
  const { ticksByScene } = soak(open(name, context), { seed: 2, ticks: 15_000, ticksPerStart: 1000 });
  expect(Object.keys(ticksByScene)).toEqual(expect.arrayContaining(['map', 'menu', 'battle']));
});
