import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Finding } from '../../../main/check/survey';
import { addEvents, komaSays, runKoma } from '../../support/command';
import { command, makeGuestGame } from '../../support/guest-games';
import { pngOfWidth } from '../../support/lcf-game';
import { sample } from '../../support/player';
import { tempFolder, writeFiles } from '../../support/temp-folder';

async function projectWith(pages: Record<string, object>): Promise<string> {
  const game = join(tempFolder(), 'game');
  await komaSays('new', game);
  addEvents(
    game,
    Object.entries(pages).map(([name, page]) => ({ name, pages: [page] })),
  );
  return game;
}

/** One line for each finding: its severity, kind and first place. */
async function findingsIn(game: string): Promise<{ status: unknown; lines: string[] }> {
  const { status, stdout } = await runKoma(['check', game, '--json']);
  const lines = (JSON.parse(stdout).findings as Finding[]).map(({ severity, kind, places: [place] }) => {
    const where = place.event ? [place.map, place.name, place.page, place.line] : [place.file, place.line];
    return [severity, kind, ...where].filter(Boolean).join(' ');
  });
  return { status, lines };
}

const NOTE = { do: 'comment', text: 'The fault is on line 2.' };
const second = (step: object) => ({ eventCommands: [NOTE, step] });

test('every kind of mistake is found at its line, and sound events are left alone', async () => {
  const game = await projectWith({
    NoMap: second({ do: 'teleport', map: 9, x: 1, y: 1 }),
    NoItem: second({ do: 'changeItems', operation: 'add', item: 77 }),
    NoActor: second({ do: 'changeParty', operation: 'add', actor: 55 }),
    NoEvent: second({ do: 'callEvent', target: { mapEvent: 88, page: 1 } }),
    NoSound: second({ do: 'playSound', file: 'Thunder' }),
    NoLabel: second({ do: 'jumpToLabel', label: 4 }),
    Stuck: { trigger: 'autoStart', eventCommands: [{ do: 'showMessage', text: 'Again.' }] },
    Spins: second({ do: 'loop', body: [NOTE] }),
    Patched: second({ code: 3001, parameters: [0] }),
    WrongCase: second({ do: 'playSound', file: 'HEAL' }),
    Waits: second({ do: 'loop', body: [{ do: 'wait', tenths: 0 }] }),
    Ends: { trigger: 'autoStart', eventCommands: [{ do: 'eraseEvent' }] },
  });
  writeFiles(game, { 'Picture/Spare.png': pngOfWidth(1) });

  expect(await findingsIn(game)).toEqual({
    status: 1,
    lines: [
      'error missing-reference 1 NoMap 1 2',
      'error missing-reference 1 NoItem 1 2',
      'error missing-reference 1 NoActor 1 2',
      'error missing-reference 1 NoEvent 1 2',
      'error missing-asset 1 NoSound 1 2',
      'warning undefined-label 1 NoLabel 1 2',
      'warning endless-autorun 1 Stuck 1',
      'warning loop-without-wait 1 Spins 1 2',
      'warning patched-runtime 1 Patched 1 2',
      'warning windows-only-name 1 WrongCase 1 2',
      'note unused-asset Picture/Spare.png',
    ],
  });
  expect((await runKoma(['check', game])).stdout).toContain(
    'error: Sound/Thunder is missing\n      map 1, event 6 "NoSound", page 1, line 2',
  );
});

test('--uses lists where something is read and written', async () => {
  const game = await projectWith({ Bell: second({ do: 'playSound', file: 'Heal' }) });
  expect(await komaSays('check', game, '--uses', 'switch:1')).toMatch(
    /write {2}map 1, event 1 "Guide", page 1, line \d+: .*\n(?=[^]*switch:1: 1 read, 1 write)/,
  );
  expect(await komaSays('check', game, '--uses', 'file:sound/heal.wav')).toContain('event 2 "Bell", page 1, line 2');
  expect(await runKoma(['check', game, '--uses', 'colour:3'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('such as switch:12'),
  });
});

test('in an MV game it finds broken calls and plugins that need native powers', async () => {
  const game = makeGuestGame(join(tempFolder(), 'game'), {
    engine: 'mv',
    events: [{ name: 'Door', list: [command.text('Hello'), command.callCommon(7)] }],
    files: {
      'js/plugins.js': 'var $plugins = [{"name":"Run","status":true},{"name":"Off","status":false}];',
      'js/plugins/Run.js': "// Starts a helper.\nvar helper = require('child_process');",
      'js/plugins/Off.js': "require('greenworks');",
    },
  });
  const { status, lines } = await findingsIn(game);
  expect(status).toBe(1);
  expect(lines).toContain('error missing-reference 1 Door 1 2');
  expect(lines.filter((line) => line.includes('native-power'))).toEqual(['warning native-power js/plugins/Run.js 2']);
});

test.each(['village', 'flappy'])('the %s sample is clean', async (name) => {
  expect(await komaSays('check', sample(name))).toBe('No problems found.\n');
});

test('--tour plays on each map, and names the one on which the game stopped', async () => {
  const game = await projectWith({
    Broken: { trigger: 'autoStart', eventCommands: [{ do: 'teleport', map: 9, x: 0, y: 0 }] },
  });
  expect((await findingsIn(game)).lines).not.toContainEqual(expect.stringContaining('tour'));
  const { stdout } = await runKoma(['check', game, '--tour']);
  expect(stdout).toMatch(/(Maps on which the game stopped|on the tour)\n.*Broken.*\n +map 1 /);
});
