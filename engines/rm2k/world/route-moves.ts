import { MoveCode, type Move } from '../../../formats/commands';
import { playSound } from '../state/audio';
import type { Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { setSwitch } from '../state/memory';
import { clamp } from '../state/numbers';
import { directionToHero, lockFacing, turned } from './directions';
import { refreshPages } from './pages';
import { restAfterTurn } from './stepping';

const WAIT_TICKS = 20;

export function isStepMove(code: number): boolean {
  return code >= 0 && code <= MoveCode.forward;
}

export function isTurnMove(code: number): boolean {
  return code >= MoveCode.faceUp && code <= MoveCode.faceAwayFromHero;
}

/** Where a step or turn of a route points, for a character now pointing in `direction`. */
export function aimOf(game: Game, character: Character, code: number, direction: number): number {
  if (code <= MoveCode.upLeft) return code;
  switch (code) {
    case MoveCode.forward:
      return direction;
    case MoveCode.random:
    case MoveCode.faceRandom:
      return roll(game, 0, 3);
    case MoveCode.towardHero:
    case MoveCode.faceHero:
      return directionToHero(game, character);
    case MoveCode.awayFromHero:
    case MoveCode.faceAwayFromHero:
      return turned(directionToHero(game, character), 2);
    case MoveCode.turnRight:
      return turned(direction, 1);
    case MoveCode.turnAround:
      return turned(direction, 2);
    case MoveCode.turnLeft:
      return turned(direction, 3);
    case MoveCode.turnRightOrLeft:
      return turned(direction, 1 + 2 * roll(game, 0, 1));
    default:
      return code - MoveCode.faceUp;
  }
}

/** The entries of a route that neither step, turn nor jump. */
export function applyRouteEffect(game: Game, character: Character, move: Move): void {
  switch (move.kind) {
    case 'wait':
      character.maxStopCount = WAIT_TICKS + restAfterTurn(character);
      character.stopCount = 0;
      return;
    case 'lockFacing':
    case 'unlockFacing':
      return lockFacing(character, move.kind === 'lockFacing');
    case 'speedUp':
    case 'speedDown':
      character.moveSpeed = clamp(character.moveSpeed + (move.kind === 'speedUp' ? 1 : -1), 1, 6);
      return;
    case 'frequencyUp':
    case 'frequencyDown':
      character.moveFrequency = clamp(character.moveFrequency + (move.kind === 'frequencyUp' ? 1 : -1), 1, 8);
      return;
    case 'moreTransparent':
    case 'lessTransparent':
      character.transparency = clamp(character.transparency + (move.kind === 'moreTransparent' ? 1 : -1), 0, 7);
      return;
    case 'throughOn':
    case 'throughOff':
      character.through = character.moveRouteThrough = move.kind === 'throughOn';
      return;
    case 'stopAnimation':
    case 'startAnimation':
      character.animPaused = move.kind === 'stopAnimation';
      return;
    case 'switchOn':
    case 'switchOff':
      setSwitch(game, move.id, move.kind === 'switchOn');
      return refreshPages(game);
    case 'playSound':
      return playSound(game, { name: move.file, volume: move.volume, tempo: move.tempo, balance: move.balance });
    case 'changeGraphic': {
      const { vehicles, travel } = game.state;
      const seen = (character.role === 'hero' && vehicles[travel.vehicle - 1]) || character;
      seen.spriteName = move.file;
      seen.spriteId = move.index;
    }
  }
}
