import type { ParamsOf, SetVariable } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { actorById, equippedCount, itemCount, statOf } from '../rules';
import { warn, type Reader } from '../script';
import { Slot, type ActorState } from '../state/actor';
import { musicTicks } from '../state/audio';
import type { Battler } from '../state/battle';
import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { screenX, screenY, timerSeconds } from '../world';
import { characterFor } from './operands';

type Operand = Extract<ParamsOf<typeof SetVariable>['value'], { stat: unknown }>;
type StatOf<Kind> = Extract<Operand, { kind: Kind; stat: unknown }>['stat'];

/** Facings as on the numeric keypad. */
const KEYPAD = [8, 6, 2, 4];

export function battlerStat(stat: StatOf<'enemy'>): (game: Game, battler: Battler) => number {
  if (stat === 'unknown') return () => 0;
  if (stat === 'hp') return (_game, { currentHp }) => currentHp;
  return stat === 'sp' ? (_game, { currentSp }) => currentSp : (game, battler) => statOf(game, battler, stat);
}

export function actorStat(stat: StatOf<'actor'>): (game: Game, actor: ActorState) => number {
  switch (stat) {
    case 'level':
      return (_game, { level }) => level;
    case 'exp':
      return (_game, { exp }) => exp;
    case 'weapon':
    case 'shield':
    case 'armor':
    case 'helmet':
    case 'accessory': {
      const slot = Slot[stat];
      return (_game, { equipped }) => equipped[slot];
    }
    default:
      return battlerStat(stat);
  }
}

/** One function rather than a table of them, so that V8 can inline it: action games ask thousands of times a tick. */
export function characterStat(game: Game, character: Character, stat: StatOf<'character'>): number {
  if (stat === 'x') return character.x;
  if (stat === 'y') return character.y;
  if (stat === 'facing') return KEYPAD[character.facing];
  if (stat === 'map') return character.role !== 'event' || game.content.rules.eventsKnowTheirMap ? character.mapId : 0;
  if (stat === 'unknown' || game.state.map.id === 0) return 0;
  return stat === 'screenX' ? screenX(game, character) : screenY(game, character);
}

export const GAME_STATS: Record<StatOf<'game'>, Reader> = {
  gold: ({ state }) => state.party.gold,
  timer: (game) => timerSeconds(game, 0),
  timer2: (game) => timerSeconds(game, 1),
  partySize: ({ state }) => state.party.party.length,
  saves: ({ state }) => state.system.saveCount,
  battles: ({ state }) => state.party.battles,
  victories: ({ state }) => state.party.victories,
  defeats: ({ state }) => state.party.defeats,
  escapes: ({ state }) => state.party.escapes,
  midiTicks: musicTicks,
  unknown: () => 0,
};

/** Reads an operand of Control Variables that looks something up in the game. */
export function readerOf(operand: Operand): Reader {
  switch (operand.kind) {
    case 'item': {
      const { id, stat } = operand;
      if (stat === 'unknown') return () => 0;
      return stat === 'held' ? (game) => itemCount(game, id) : (game) => equippedCount(game, id);
    }
    case 'actor': {
      const [id, read] = [operand.id, actorStat(operand.stat)];
      return (game, thread) => {
        const actor = actorById(game, id);
        if (!actor) warn(game, thread, phrase('script.noActor', { id }));
        return actor ? read(game, actor) : 0;
      };
    }
    case 'character': {
      const { id, stat } = operand;
      return (game, thread) => {
        const character = characterFor(game, thread, id);
        return character ? characterStat(game, character, stat) : 0;
      };
    }
    case 'game':
      return GAME_STATS[operand.stat];
    case 'enemy': {
      const [index, read] = [operand.index, battlerStat(operand.stat)];
      return (game) => {
        const enemy = game.state.battle?.enemies[index];
        return enemy ? read(game, enemy) : 0;
      };
    }
  }
}
