import { CharacterId, type ParamsOf } from '../../../../formats/commands';
import { GetGameInfo } from '../../../../formats/commands/maniac';
import { actorById } from '../../rules/party';
import { actorData } from '../../rules/tables';
import { implement, thisEventId } from '../../script';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { setVariable } from '../../state/memory';
import { setString } from '../../state/strings';
import { Source, type Thread } from '../../state/thread';
import { activePage, findCharacter, gridOf } from '../../world';
import type { PatchCommands } from '../command-set';
import { numberOf } from './operands';
import { screenImage, storePixels } from './picture-images';
import { areaOf, eachCell, setVariables } from './screen-operands';
import { tileNumberAt } from './tiles';

type Question = ParamsOf<typeof GetGameInfo>['what'];
type Look = readonly [file: string, index: number];

const UNITS_PER_PIXEL = 16;
const ScriptKind = { map: 1, common: 2, troop: 4 };
/** As saves number the ways in which a script began. */
const Began = { byKey: 0, automatically: 3, inParallel: 4, called: 5 };
const VEHICLES = ['boat', 'ship', 'airship'] as const;

function howBegun(game: Game, thread: Thread, level: number): number {
  const { eventId, startedByKey, sourceMap, sourceId } = thread.frames[level];
  if (level > 0) return Began.called;
  if (sourceMap === Source.commonEvent)
    return row(game.content.database.commonevents, sourceId)?.trigger ?? Began.called;
  if (thread.kind === 'mapParallel') return Began.inParallel;
  return startedByKey || !eventId ? Began.byKey : (findCharacter(game, eventId)?.trigger ?? Began.automatically);
}

/** A negative number of calls counts from the outermost script. */
function callerOf(game: Game, thread: Thread, callsUp: number): number[] {
  const level = callsUp < 0 ? -1 - callsUp : thread.depth - 1 - callsUp;
  if (level < 0 || level >= thread.depth) return [0, 0, 0, 0, 0];
  const { sourceMap, sourceId, sourcePage, pc, eventId } = thread.frames[level];
  const isCommon = sourceMap === Source.commonEvent || (sourceMap === Source.save && eventId === 0);
  const kind = sourceMap === Source.troop ? ScriptKind.troop : isCommon ? ScriptKind.common : ScriptKind.map;
  return [kind, sourceId, sourcePage, howBegun(game, thread, level), pc + 1];
}

function characterSprite(game: Game, thread: Thread, id: number, isCurrent: boolean): Look | undefined {
  const character =
    game.state.map.id === 0
      ? undefined
      : findCharacter(game, id === CharacterId.thisEvent ? thisEventId(game, thread) : id);
  if (!character) return undefined;
  if (character.role === 'hero') return isCurrent ? ['', 0] : [character.spriteName, character.spriteId];
  if (isCurrent) return [character.spriteName, character.spriteId];
  const { system } = game.content.database;
  const vehicle = VEHICLES[character.id - CharacterId.boat];
  if (character.role === 'vehicle') return [system[`${vehicle}Name`], system[`${vehicle}Index`]];
  const page = activePage(game, character);
  return [page?.characterName ?? '', page?.characterIndex ?? 0];
}

function lookOf(
  game: Game,
  thread: Thread,
  { kind, of, current }: Question & { kind: 'face' | 'sprite' },
): Look | undefined {
  if (of.kind === 'message') return [game.state.system.faceName, game.state.system.faceId];
  if (of.kind === 'character') return characterSprite(game, thread, numberOf(game, of.id), current);
  const actor = of.kind === 'actor' ? actorById(game, numberOf(game, of.id)) : undefined;
  if (!actor) return undefined;
  const data = actorData(game, actor);
  if (kind === 'face') return current ? [actor.faceName, actor.faceId] : [data.faceName, data.faceIndex];
  return current ? [actor.spriteName, actor.spriteId] : [data.characterName, data.characterIndex];
}

function answer(game: Game, thread: Thread, what: Exclude<Question, { kind: 'pixels' }>): void {
  const { map, camera, screen, system } = game.state;
  switch (what.kind) {
    case 'mapSize':
      return setVariables(game, what.into, map.id === 0 ? [0, 0] : [gridOf(game).width, gridOf(game).height]);
    case 'tiles':
      return eachCell(areaOf(game, what), (x, y, place) =>
        setVariable(game, what.into + place, map.id === 0 ? 0 : tileNumberAt(game, x, y, what.upperLayer)),
      );
    case 'screenSize':
      return setVariables(game, what.into, [game.content.screen.width, game.content.screen.height]);
    case 'caller':
      return setVariables(game, what.into, callerOf(game, thread, numberOf(game, what.level)));
    case 'chipset':
      return setVariable(game, what.into, map.chipsetId);
    case 'face':
    case 'sprite': {
      const look = lookOf(game, thread, what);
      if (!look) return;
      setString(game, what.file, look[0]);
      return setVariable(game, what.index, look[1]);
    }
    case 'camera':
      return setVariables(
        game,
        what.into,
        [camera.x, camera.y].map((units) => (units / UNITS_PER_PIXEL) | 0),
      );
    case 'shake':
      return setVariables(game, what.into, [screen.shakePosition, 0]);
    case 'music': {
      const { name, fadein, volume, tempo, balance } = system.currentMusic;
      setString(game, what.file, name);
      return setVariables(game, what.into, [fadein, volume, tempo, balance]);
    }
  }
}

const getInfo = implement(GetGameInfo, ({ what }) => (game, thread) => {
  if (what.kind !== 'pixels') {
    answer(game, thread, what);
    return 'next';
  }
  const image = screenImage(game, thread);
  if (!image) return 'retry';
  storePixels(game, image, areaOf(game, what), what.into, what.ignoresAlpha);
  return 'next';
});

export const gameInfoCommands: PatchCommands = { added: [getInfo] };
