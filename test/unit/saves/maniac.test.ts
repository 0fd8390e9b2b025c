// The files in test/fixtures/maniac-v1 were stored by the first release that played the patch.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '../../../engines/rm2k/playback/content';
import { debugTargetOf } from '../../../engines/rm2k/playback/debugger/target';
import { Inspector } from '../../../engines/rm2k/playback/profiler/inspector';
import { StoreWritten } from '../../../engines/rm2k/playback/protocol';
import { SaveKeeper } from '../../../engines/rm2k/playback/saves';
import { lsdFormat } from '../../../engines/rm2k/playback/saves/lsd-format';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { slotBox } from '../../../main/kinds/rm2k/slot-store';
import { importSaves } from '../../../playback/saves/import';
import { exportSaves } from '../../../playback/saves/transfer';
import { Run } from '../../support/engine';
import { stringsOf } from '../../support/maniac';
import { openSession } from '../../support/session';
import { tempFolder } from '../../support/temp-folder';

const KEPT = join(import.meta.dirname, '../../fixtures/maniac-v1');
const GAME = join(KEPT, 'game');

/** The game on a real host, with the kept saves in its save folder. */
async function returningPlayer() {
  const { backend, gameId, saveDir } = await openSession(GAME, tempFolder());
  cpSync(join(KEPT, 'saves'), saveDir, { recursive: true });
  const project = openRm2kProject(GAME);
  const keeper = new SaveKeeper(backend, gameId, project.description, ({ text }) => expect.fail(JSON.stringify(text)));
  await keeper.refresh();
  return { backend, gameId, saveDir, project, keeper };
}

test('a kept global save is read, and what the game writes reaches its save folder', async () => {
  const { project, keeper, saveDir } = await returningPlayer();
  const run = new Run(loadContent(project), { files: keeper.files }).ticks(20);
  for (const cue of run.game.out) if (cue.kind === 'file') keeper.writeFile(cue.file);
  await keeper.settled();
  expect(readFileSync(join(saveDir, 'Text/Log/last.txt'), 'utf8')).toBe('Visit 2, Ann');
});

test('a kept save has its strings and its place in a loop', async () => {
  const { project, keeper } = await returningPlayer();
  const run = new Run(loadContent(project), { start: { kind: 'save', slot: 1 }, saves: keeper.slots }).ticks(2);
  expect([...stringsOf(run, 1), run.cues('save'), run.texts('dialogue')]).toEqual([
    'Visit 1, Ann',
    [],
    ['Visit 1, Ann'],
  ]);
});

test('a kept replay brings its own clock and files', async () => {
  const play = await openSession(GAME, tempFolder(), { kind: 'title' });
  await play.player.playReplay('kept', readFileSync(join(KEPT, 'second-visit.komareplay')));
  await play.frames(50);
  expect([...play.game.state.variables.slice(1, 3), play.game.state.strings[1]]).toEqual([2, 310506, 'Visit 2, Ann']);
});

test.each(['../outside.txt', 'Text/../../outside.txt', '/outside.txt', 'Save01.lsd', '.koma-game.json'])(
  'the host refuses to write %s for a game',
  async (path) => {
    const { backend, gameId } = await returningPlayer();
    await expect(backend.call(StoreWritten, { game: gameId, path, bytes: Uint8Array.of(1) })).rejects.toThrow(/path/);
  },
);

test('exported saves bring the files that the game wrote, but not those that it came with', async () => {
  const project = openRm2kProject(GAME);
  const boxIn = (folder: string) =>
    slotBox(
      folder,
      undefined,
      lsdFormat(() => project),
    );
  const old = tempFolder({
    'Text/Log/last.txt': 'Visit 1',
    'Text/greeting.txt': readFileSync(join(GAME, 'Text/greeting.txt')),
  });
  cpSync(join(KEPT, 'saves'), old, { recursive: true });
  const box = boxIn(tempFolder());
  const shelf = { names: async () => [], read: async () => undefined, write: async () => undefined };
  await importSaves(box, shelf, [{ name: 'saves.zip', bytes: await exportSaves(boxIn(old)) }], { isConfirmed: true });
  expect((await box.list()).map(({ name }) => name).sort()).toEqual(['Save.lgs', 'Save01.lsd', 'Text/Log/last.txt']);
});

test('the debugger finds string variables by name or text, and changes them', async () => {
  const run = new Run(loadContent(openRm2kProject(GAME))).ticks(20);
  const debug = debugTargetOf(new Inspector(run.game, { now: () => 0, onEdit: () => undefined }).debugger);
  await debug.send({ type: 'writeString', id: 4, text: 'A greeting too' });
  expect((await debug.searchStrings('GREET', 9))?.cells).toEqual([
    { id: 1, name: 'Greeting', text: 'Visit 1, Ann' },
    { id: 4, name: '', text: 'A greeting too' },
  ]);
});
