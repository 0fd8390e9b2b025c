import type { ParamsOf, SetVariable } from '../../../formats/commands';
import { actorById, equippedCount, itemCount, statOf } from '../rules';
import { warn } from '../script';
import { Slot } from '../state/actor';
import { musicTicks } from '../state/audio';
import type { Battler } from '../state/battle';
import type { Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';
import type { Thread } from '../state/thread';
import { screenX, screenY, timerSeconds } from '../world';
import { characterFor } from './operands';

type Operand = Exclude<ParamsOf<typeof SetVariable>['value'], { kind: 'unknown' }>;
type StatOf<Kind> = Extract<Operand, { kind: Kind; stat: unknown }>['stat'];
type Reader = (game: Game, thread: Thread) => number;

/** Facings as on the numeric keypad. */
const KEYPAD = [8, 6, 2, 4];

function battlerStat(game: Game, battler: Battler, stat: StatOf<'enemy'>): number {
  if (stat === 'unknown') return 0;
  if (stat === 'hp') return battler.currentHp;
  return stat === 'sp' ? battler.currentSp : statOf(game, battler, stat);
}

function actorStat(game: Game, thread: Thread, id: number, stat: StatOf<'actor'>): number {
  const actor = actorById(game, id);
  if (!actor) {
    warn(game, thread, `there is no actor ${id}`);
    return 0;
  }
  switch (stat) {
    case 'level':
    case 'exp':
      return actor[stat];
    case 'weapon':
    case 'shield':
    case 'armor':
    case 'helmet':
    case 'accessory':
      return actor.equipped[Slot[stat]];
    default:
      return battlerStat(game, actor, stat);
  }
}

const CHARACTER_STATS: Record<StatOf<'character'>, (game: Game, character: Character) => number> = {
  map: (game, { role, mapId }) => (role !== 'event' || game.content.rules.eventsKnowTheirMap ? mapId : 0),
  x: (_game, { x }) => x,
  y: (_game, { y }) => y,
  facing: (_game, { facing }) => KEYPAD[facing],
  screenX: (game, character) => (game.state.map.id === 0 ? 0 : screenX(game, character)),
  screenY: (game, character) => (game.state.map.id === 0 ? 0 : screenY(game, character)),
  unknown: () => 0,
};

const GAME_STATS: Record<StatOf<'game'>, Reader> = {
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

/** Reads the operand of a Control Variables command. */
export function readerOf(operand: Operand): Reader {
  switch (operand.kind) {
    case 'constant':
      return () => operand.value;
    case 'variable':
      return (game) => getVariable(game, operand.id);
    case 'indirect':
      return (game) => getVariable(game, getVariable(game, operand.id));
    case 'random':
      return (game) => roll(game, Math.min(operand.min, operand.max), Math.max(operand.min, operand.max));
    case 'item': {
      const count = operand.stat === 'held' ? itemCount : equippedCount;
      return (game) => (operand.stat === 'unknown' ? 0 : count(game, operand.id));
    }
    case 'actor':
      return (game, thread) => actorStat(game, thread, operand.id, operand.stat);
    case 'character': {
      const read = CHARACTER_STATS[operand.stat];
      return (game, thread) => {
        const character = characterFor(game, thread, operand.id);
        return character ? read(game, character) : 0;
      };
    }
    case 'game':
      return GAME_STATS[operand.stat];
    case 'enemy':
      return (game) => {
        const enemy = game.state.battle?.enemies[operand.index];
        return enemy ? battlerStat(game, enemy, operand.stat) : 0;
      };
  }
}
