import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runKoma, type Finished } from './command';
import { makeGuestGame, type GuestGame } from './guest-games';
import { tempFolder } from './temp-folder';

/** A plugin that gives our test games the parts of an engine with which plays start a game and trace it. */
const PLAYABLE = `
var $gameSwitches = { _data: [] };
var $gameMessage = { allText: () => Window_Message.text };
var JsonEx = JSON;
var mapId = 1;
$gameMap.mapId = () => mapId;
Object.defineProperty(Array.prototype, '_data', { get() { return this; } });
Object.defineProperty(Object.prototype, 'reserveTransfer', {
  value(map, x, y) {
    mapId = map;
    Object.assign(this, { x, y });
  },
});
DataManager.makeSaveContents = () => JSON.parse(DataManager.pack());
DataManager.extractSaveContents = (contents) => DataManager.unpack(JSON.stringify(contents));
`;

export function playable(game: GuestGame): GuestGame {
  return { ...game, plugins: { Playable: PLAYABLE, ...game.plugins } };
}

export function makePlayableGame(game: GuestGame): string {
  return makeGuestGame(tempFolder(), playable(game));
}

export interface Played extends Finished {
  out: string;
  /** Undefined if the play wrote none. */
  trace(name: string): Record<string, unknown>[] | undefined;
}

/** Gives these plays to the built `koma run`. */
export async function komaRun(game: string, plays: object[], env: Record<string, string> = {}): Promise<Played> {
  const folder = tempFolder();
  const [file, out] = [join(folder, 'plays.jsonl'), join(folder, 'out')];
  writeFileSync(file, plays.map((play) => JSON.stringify(play)).join('\n'));
  const finished = await runKoma(['run', game, '--plays', file, '--out', out], {
    ...process.env,
    ...env,
  } as typeof env);
  const trace: Played['trace'] = (name) => {
    const path = join(out, `${name}.trace.jsonl`);
    return existsSync(path) ? JSON.parse(`[${readFileSync(path, 'utf8').trim().split('\n')}]`) : undefined;
  };
  return { ...finished, out, trace };
}
