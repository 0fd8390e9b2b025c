import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createGame, sceneName, type Game } from '../../../engines/rm2k';
import { toSave } from '../../../engines/rm2k/saves';
import { restart } from '../../../engines/rm2k/scenes/starts';
import { scriptOf } from '../../../engines/rm2k/script';
import type { Character } from '../../../engines/rm2k/state/character';
import type { Thread } from '../../../engines/rm2k/state/thread';
import type { Save } from '../../../formats/lcf';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { gameFolderSlots } from '../../../main/kinds/rm2k/slot-store';
import { loadContent, type LoadedContent } from '../../../engines/rm2k/playback/content';
import { perform, readPlays } from '../../../engines/rm2k/playback/plays';
import { decodeSlots, encodeSave } from '../../../engines/rm2k/playback/saves';
import { PATCHED_GAMES, SHARED_GAMES, sharedCases, sharedGame } from '../../support/shared';

const PLAYS_PER_GAME = 8;
const LONGEST_PLAY = 900;
const TICKS_BETWEEN_SAVES = 150;

/** The state as loading leaves it, before the map's entry pass runs any script. */
function justLoaded(loaded: LoadedContent, save: Save): Game {
  const game = createGame(loaded.content, { saves: new Map([[1, save]]) });
  loaded.supply({ kind: 'map', id: save.partyLocation.mapId });
  restart(game, { kind: 'save', slot: 1 });
  return game;
}

/** What a save must bring back, read from the state and not through the code under test. */
function essence(game: Game) {
  const {
    switches,
    variables,
    party,
    actors,
    hero,
    vehicles,
    map,
    pictures,
    timers,
    camera,
    foreground,
    commonThreads,
  } = game.state;
  const used = (cells: Uint8Array | Int32Array) => [...cells.entries()].filter(([, value]) => value !== 0);
  const threadOf = (thread: Thread | null) =>
    thread?.frames
      .slice(0, thread.depth)
      .map((frame) => {
        return [
          scriptOf(game, frame).length,
          frame.pc,
          frame.eventId,
          frame.branchPath,
          thread.waitTicks,
          thread.keyWait?.buttons,
        ];
      })
      .filter(([length]) => length !== 0) ?? [];
  const characterOf = ({ thread, ownFrequency, moveRoute, ...rest }: Character) => {
    return {
      ...rest,
      moves: moveRoute?.moveCommands ?? [],
      script: rest.active && rest.trigger === 4 ? threadOf(thread) : [],
    };
  };
  // RPG_RT dresses the hero afresh, and chooses pages from the switches.
  const { spriteName, spriteId, transparency, ...heroRest } = characterOf(hero);
  return {
    switches: used(switches),
    variables: used(variables),
    strings: [...game.state.strings.entries()].filter(([, text]) => text),
    party,
    actors: actors.map(({ combat, ...actor }) => actor),
    hero: heroRest,
    vehicles: vehicles.map(characterOf),
    events: map.events.map(characterOf),
    pictures: pictures.filter(({ name }) => name !== ''),
    scripts: [foreground, ...commonThreads].map(threadOf),
    screen: { ...game.state.screen, weatherTicks: 0, flashPeak: 0, flashPeriod: 0 },
    system: game.state.system,
    tiles: [map.lowerTiles, map.upperTiles],
    timers,
    camera,
  };
}

test.for([...SHARED_GAMES, ...PATCHED_GAMES])('saving and loading in plays of %s changes nothing', (name, context) => {
  const project = openRm2kProject(sharedGame(context, name));
  const { description } = project;
  const loaded = loadContent(project);
  const cases = gunzipSync(readFileSync(sharedCases(context, name))).toString();
  const lines = cases
    .trim()
    .split('\n')
    .filter((line) => !line.slice(0, 200).includes('"troop"'));
  const sample = lines.filter((_, index) => index % Math.ceil(lines.length / PLAYS_PER_GAME) === 0);
  const plays = readPlays(Buffer.from(sample.map((line) => JSON.stringify(JSON.parse(line).play)).join('\n')), name);
  let compared = 0;

  for (const line of plays) {
    if (line.error !== undefined) throw new Error(line.error);
    const play = { ...line.play, ticks: Math.min(line.play.ticks, LONGEST_PLAY) };
    let due = Math.min(play.ticks, TICKS_BETWEEN_SAVES) >> 1;
    perform(loaded, play, { saves: decodeSlots(gameFolderSlots(project.files), description) }, (game) => {
      // Until the next tick, a page may be out of date in a way that no save can express.
      if (game.state.updates < due || sceneName(game) !== 'map' || game.state.map.needsRefresh) return;
      due = game.state.updates + TICKS_BETWEEN_SAVES;
      const bytes = encodeSave(toSave(game), description);
      const save = decodeSlots([{ slot: 1, file: play.name, bytes }], description).get(1) as Save;
      expect(essence(justLoaded(loaded, save)), `${play.name} at tick ${game.state.updates}`).toEqual(essence(game));
      compared++;
    });
  }
  expect(compared).toBeGreaterThan(0);
});

test.for(['circus', 'zounds'])(
  "the original runtime's saves of %s are written again with the same contents",
  (name, context) => {
    const project = openRm2kProject(sharedGame(context, name));
    const loaded = loadContent(project);
    const saves = [...decodeSlots(gameFolderSlots(project.files), project.description).values()] as Save[];
    expect(saves.length).toBeGreaterThan(2);

    for (const original of saves) {
      const ours = toSave(justLoaded(loaded, original));
      const facts = ({ system, inventory, screen, targets, partyLocation, boatLocation, actors }: Save) => ({
        switches: system.switches.flatMap((on, index) => (on ? index : [])),
        variables: system.variables.flatMap((value, index) => (value ? [[index, value]] : [])),
        system: { ...system, switches: 0, variables: 0, background: 0, eventMessageActive: 0 },
        partyLocation: { ...partyLocation, mapSaveCount: 0, databaseSaveCount: 0, spriteName: 0, spriteId: 0 },
        actors: inventory.party
          .map((id) => actors[id - 1])
          .map(({ name, level, exp, currentHp, skills }) => [name, level, exp, currentHp, skills]),
        inventory,
        screen,
        targets,
        boatLocation,
      });
      expect(facts(ours)).toEqual(facts(original));
      expect(ours.pictures).toHaveLength(original.pictures.length);
    }
  },
);
