import type { Amount, MovePicture, ParamsOf } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { Blend } from '../../../playback/display/display-list';
import { warn } from '../script';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';
import { isMessageActive } from '../state/message';
import { clamp } from '../state/numbers';
import type { Picture } from '../state/picture';
import type { Thread } from '../state/thread';
import { highestPictureId, pictureById } from '../world';
import { coordinate, known } from './operands';

/**
 * Many games were made with a patch under which a number above 10,000 stands for a variable. An id above 50,000
 * does too, and the variable after that one ends the file's name. No stock game uses such numbers.
 */
export const POINTER = 10_000;
export const NAME_POINTER = 50_000;

export const LARGEST_ZOOM = 2000;

/** A number that is a constant plus a variable. Variable 0 reads as zero, so one form serves both kinds. */
export interface Term {
  variableId: number;
  constant: number;
}

export function termOf(amount: Amount | number): Term {
  if (typeof amount === 'number') return { variableId: 0, constant: amount };
  if (amount.kind === 'variable') return { variableId: amount.id, constant: 0 };
  return { variableId: 0, constant: amount.kind === 'constant' ? amount.value : -1 };
}

export function evaluate(game: Game, { variableId, constant }: Term): number {
  return variableId === 0 ? constant : getVariable(game, variableId);
}

export function followPointer(game: Game, value: number): number {
  return value > POINTER ? getVariable(game, value - POINTER) : value;
}

/** Before the English releases, picture commands wait for the message window. */
export function mustWait(game: Game): boolean {
  return game.content.rules.picturesWaitForMessages && isMessageActive(game.state.message);
}

export function pictureFor(game: Game, thread: Thread, given: number): Picture | undefined {
  const id = given > NAME_POINTER ? getVariable(game, given - NAME_POINTER) : followPointer(game, given);
  const most = highestPictureId(game);
  if (id >= 1 && id <= most) return pictureById(game, id);
  warn(game, thread, phrase('script.badPicture', { id, most }));
  return undefined;
}

/** What Show Picture and Move Picture both say about where a picture should end up. */
export interface Look {
  at: ReturnType<typeof known>;
  zoom: Term;
  top: Term;
  bottom: Term;
  red: number;
  green: number;
  blue: number;
  saturation: number;
}

type LookParameters = Omit<ParamsOf<typeof MovePicture>, 'tenths' | 'wait' | 'bottomTransparency'>;

export function lookOf(
  { at, zoom, transparency, red, green, blue, saturation }: LookParameters,
  bottom?: number,
): Look {
  const top = termOf(transparency);
  return {
    at: known(at),
    zoom: termOf(zoom),
    top,
    bottom: bottom === undefined ? top : termOf(bottom),
    red,
    green,
    blue,
    saturation,
  };
}

export function aimAt(game: Game, picture: Picture, look: Look, moves: boolean): void {
  if (moves) {
    picture.finishX = coordinate(game, look.at.kind, look.at.x);
    picture.finishY = coordinate(game, look.at.kind, look.at.y);
  }
  picture.finishMagnify = clamp(followPointer(game, evaluate(game, look.zoom)), 0, LARGEST_ZOOM);
  picture.finishMagnifyY = picture.finishMagnify;
  picture.finishTopTrans = clamp(followPointer(game, evaluate(game, look.top)), 0, 100);
  picture.finishBotTrans = clamp(followPointer(game, evaluate(game, look.bottom)), 0, 100);
  picture.finishRed = look.red;
  picture.finishGreen = look.green;
  picture.finishBlue = look.blue;
  picture.finishSat = look.saturation;
  picture.blend = Blend.normal;
  picture.flipX = picture.flipY = false;
}

const MOST_NAMES_KEPT = 1000;

/** Ends a name with a number, in place of its last characters. It remembers, as menus ask for the same on every tick. */
export function nameNumberer(digits: number): (name: string, number: number) => string {
  const names = new Map<number, string>();
  let lastName = '';
  return (name, number) => {
    if (name !== lastName || names.size > MOST_NAMES_KEPT) names.clear();
    lastName = name;
    let numbered = names.get(number);
    if (numbered === undefined) names.set(number, (numbered = numberedName(name, number, digits)));
    return numbered;
  };
}

export function numberedName(name: string, number: number, digits: number): string {
  const characters = [...name];
  if (digits <= 0 || digits > characters.length) return name;
  return characters.slice(0, -digits).join('') + String(number).padStart(digits, '0');
}
