// Showing, moving and erasing pictures, and asking where they are.
import * as Command from '../../../../formats/commands/maniac';
import type { ParamsOf } from '../../../../formats/commands';
import { hasTextFields } from '../../../../formats/commands/maniac/text-picture-fields';
import { phrase } from '../../../../locale/phrase';
import { sameValue } from '../../../../formats/lcf';
import { LARGEST_ZOOM, mustWait, numberedName, pictureFor } from '../../commands/picture-operands';
import { applyOptions, changeEffect, LONGEST_MOVE_TENTHS, optionsOf } from '../../commands/pictures';
import { fittedSize, fontOf } from '../../draw/text/text-picture';
import { readPictureText } from '../../message';
import { awaitsImage, implement, NOTHING, waitTicksFor, warn } from '../../script';
import { TICKS_PER_TENTH, type Game } from '../../state/game';
import { originX, originY } from '../../state/game-options';
import { getVariable } from '../../state/memory';
import { clamp } from '../../state/numbers';
import { createPicture, LARGEST_FONT, LONGEST_TEXT_SIDE, PictureEffect, type Picture } from '../../state/picture';
import { beginShowing, erasePicture, highestPictureId, pictureById } from '../../world';
import { replace, type PatchCommands } from '../command-set';
import { numberOf, textOf } from './operands';
import { awaitsSize, sizeOf } from './picture-images';
import { numberIn } from './screen-operands';

type Show = ParamsOf<typeof Command.ManiacShowPicture>;
type Move = ParamsOf<typeof Command.ManiacMovePicture>;

const EFFECTS = {
  none: PictureEffect.none,
  rotate: PictureEffect.rotation,
  wave: PictureEffect.wave,
  angle: PictureEffect.angle,
};
const BACKGROUNDS = ['none', 'stretched', 'tiled'] as const;
const NO_SHEET = {
  columns: 0,
  rows: 0,
  frame: { kind: 'constant', value: 1 },
  nameDigits: 0,
  nameVariable: 0,
} as const;

function powerOf(game: Game, effect: Command.PictureEffectOperand): number {
  if (effect.kind !== 'angle') return effect.kind === 'none' ? 0 : effect.power;
  return (numberOf(game, effect.degrees) / (numberOf(game, effect.divisor) || 1)) | 0;
}

/** With `base`, the amounts are added to what that picture has now. */
function aimAt(
  game: Game,
  picture: Picture,
  look: Pick<Show, 'at' | 'zoom' | 'heightZoom' | 'transparency'>,
  base?: Picture,
): void {
  const zoom = numberOf(game, look.zoom);
  const heightZoom = look.heightZoom.kind === 'own' ? numberOf(game, look.heightZoom.zoom) : zoom;
  const sum = (amount: number, current = 0, most = LARGEST_ZOOM): number =>
    clamp(amount + Math.round(current), 0, most);
  picture.finishX = numberIn(game, look.at, 'x') + (base?.currentX ?? 0);
  picture.finishY = numberIn(game, look.at, 'y') + (base?.currentY ?? 0);
  picture.finishMagnify = sum(zoom, base?.currentMagnify);
  picture.finishMagnifyY = sum(heightZoom, base?.currentMagnifyY);
  picture.finishTopTrans = picture.finishBotTrans = sum(numberOf(game, look.transparency), base?.currentTopTrans, 100);
}

function aimTone(game: Game, picture: Picture, tone: Show['tone']): void {
  picture.finishRed = numberIn(game, tone, 'red');
  picture.finishGreen = numberIn(game, tone, 'green');
  picture.finishBlue = numberIn(game, tone, 'blue');
  picture.finishSat = numberIn(game, tone, 'saturation');
}

/** Pictures are placed by their centres. Any other origin is turned into that, once. */
function shiftToCentre(game: Game, picture: Picture, origin: number, isZoomed: boolean): void {
  if (origin === 0) return;
  const { width, height } = sizeOf(game, picture);
  picture.finishX += (0.5 - originX(origin)) * width * (isZoomed ? picture.finishMagnify / 100 : 1);
  picture.finishY += (0.5 - originY(origin)) * height * (isZoomed ? picture.finishMagnifyY / 100 : 1);
}

type Manner = Pick<Show, 'blend' | 'flipX' | 'flipY' | 'scrollsWithMap' | 'useTransparentColor' | 'effect'>;

function begin(game: Game, picture: Picture, manner: Manner): void {
  picture.blend = manner.blend <= 3 ? manner.blend : 0;
  picture.flipX = manner.flipX;
  picture.flipY = manner.flipY;
  picture.fixedToMap = manner.scrollsWithMap;
  picture.useTransparentColor = manner.useTransparentColor;
  beginShowing(picture, EFFECTS[manner.effect.kind], powerOf(game, manner.effect));
}

const show = replace(Command.ManiacShowPicture, (parameters, { rules }) => {
  const { frame, origin, nameVariable, nameDigits } = parameters;
  const sheet = { ...parameters, frame: frame.kind === 'range' ? { ...frame, kind: 'animated' as const } : frame };
  const options = optionsOf(rules.hasEnglish2003Commands ? sheet : undefined);
  return (game, thread) => {
    if (mustWait(game)) return 'retry';
    const picture = pictureFor(game, thread, numberOf(game, parameters.picture));
    if (!picture) return 'next';
    const given = textOf(game, parameters.file);
    const name = nameVariable ? numberedName(given, getVariable(game, nameVariable), nameDigits) : given;
    if (origin !== 0 && awaitsImage(game, thread, { folder: 'Picture', name: name || picture.shownName }))
      return 'retry';
    picture.name = name;
    picture.shownName = name || picture.shownName;
    picture.text = picture.pixels = null;
    applyOptions(game, picture, options);
    aimAt(game, picture, parameters);
    if (rules.picturesFadeVertically) picture.finishBotTrans = clamp(parameters.bottomTransparency, 0, 100);
    aimTone(game, picture, parameters.tone);
    shiftToCentre(game, picture, origin, parameters.originIsZoomed);
    begin(game, picture, parameters);
    if (frame.kind === 'range' && options.speed > 0) {
      picture.spritesheetFrame = picture.firstCell = Math.max(0, numberOf(game, frame.from) - 1);
      picture.lastCell = Math.max(picture.firstCell, numberOf(game, frame.to) - 1);
    }
    return 'next';
  };
});

const showText = implement(Command.ShowTextPicture, (parameters, { commands, index }) => {
  if (!hasTextFields(commands[index].string)) return NOTHING;
  const { frame, margin, bold, gradient, shadow, letterSpacing, lineSpacing } = parameters;
  const background = BACKGROUNDS[parameters.background] ?? 'stretched';
  const fixed = { frame, margin, bold, gradient, shadow, letterSpacing, lineSpacing, background };
  const options = optionsOf({ ...parameters, ...NO_SHEET });
  return (game, thread) => {
    const picture = pictureFor(game, thread, numberOf(game, parameters.picture));
    const width = numberIn(game, parameters.size, 'width');
    const height = numberIn(game, parameters.size, 'height');
    if (!picture || width < 0 || height < 0) return 'next';
    const source = textOf(game, parameters.text);
    const style = {
      ...fixed,
      source,
      lines: readPictureText(game, source),
      systemName:
        textOf(game, parameters.system) || game.state.system.graphicsName || game.content.database.system.systemName,
      fontName: textOf(game, parameters.font),
      fontSize: clamp(numberOf(game, parameters.fontSize), 0, LARGEST_FONT),
    };
    if (awaitsImage(game, thread, fontOf(style))) return 'retry';
    const fitted = width && height ? { width, height } : fittedSize(game, style);
    const text = {
      ...style,
      width: Math.min(width || fitted.width, LONGEST_TEXT_SIDE),
      height: Math.min(height || fitted.height, LONGEST_TEXT_SIDE),
    };
    // Games show the same text on every tick, and the same record is not painted again.
    const isSame = picture.useTransparentColor === parameters.useTransparentColor && sameValue(picture.text, text);
    const shown = isSame ? picture.text : text;
    erasePicture(picture);
    picture.text = shown;
    applyOptions(game, picture, options);
    aimAt(game, picture, parameters);
    aimTone(game, picture, { ...parameters, kind: 'constant' });
    shiftToCentre(game, picture, parameters.origin, false);
    begin(game, picture, parameters);
    picture.text = shown;
    return 'next';
  };
});

function changeManner(game: Game, picture: Picture, move: Move): void {
  if (!move.keepsTone) aimTone(game, picture, move.tone);
  if (!move.keepsEffect) changeEffect(picture, EFFECTS[move.effect.kind], powerOf(game, move.effect));
  if (!move.keepsBlend) picture.blend = move.blend;
  if (move.keepsFlips) return;
  picture.flipX = move.flipX;
  picture.flipY = move.flipY;
}

const move = replace(Command.ManiacMovePicture, (parameters) => (game, thread) => {
  if (mustWait(game)) return 'retry';
  const picture = pictureFor(game, thread, numberOf(game, parameters.picture));
  if (!picture) return 'next';
  const origin = parameters.relative ? 0 : parameters.origin;
  if (origin !== 0 && awaitsSize(game, thread, picture)) return 'retry';
  aimAt(game, picture, parameters, parameters.relative ? picture : undefined);
  shiftToCentre(game, picture, origin, parameters.originIsZoomed);
  changeManner(game, picture, parameters);
  const tenths = clamp(numberOf(game, parameters.tenths), -LONGEST_MOVE_TENTHS, LONGEST_MOVE_TENTHS);
  if (!parameters.keepsTime) picture.timeLeft = tenths < 0 ? -tenths : tenths * TICKS_PER_TENTH;
  if (parameters.wait) thread.waitTicks = picture.timeLeft || waitTicksFor(0);
  return 'next';
});

const erase = replace(Command.ManiacErasePicture, ({ pictures: which }) => (game) => {
  if (mustWait(game)) return 'retry';
  let [first, last] = [1, Infinity];
  if (which.kind === 'between') [first, last] = [getVariable(game, which.from), getVariable(game, which.to)];
  if (which.kind === 'indirect') first = last = getVariable(game, getVariable(game, which.id));
  game.state.pictures.slice(Math.max(0, first - 1), Math.max(0, last)).forEach(erasePicture);
  return 'next';
});

const changeIds = implement(Command.ChangePictureIds, (parameters) => (game, thread) => {
  const { operation } = parameters;
  const most = highestPictureId(game);
  const first = numberOf(game, parameters.first);
  const count = Math.min(numberOf(game, parameters.count), most);
  const target = numberOf(game, parameters.to) + (operation === 'slide' ? first : 0);
  const exists = (id: number): boolean => id >= 1 && id <= most;
  if (count <= 0 || operation === 'unknown') return 'next';
  const outside = [first, target, first + count - 1, target + count - 1].find((id) => !exists(id));
  if (outside !== undefined && !parameters.ignoresRange) {
    warn(game, thread, phrase('script.badPicture', { id: outside, most }));
    return 'next';
  }
  const take = (id: number): Picture => (exists(id) ? pictureById(game, id) : createPicture(id));
  const put = (id: number, picture: Picture): void => {
    if (exists(id)) game.state.pictures[take(id).id - 1] = Object.assign(picture, { id });
  };
  // From the far end when going up, so that runs which overlap lose nothing.
  for (let step = 0; step < count && target !== first; step++) {
    const place = target > first ? count - 1 - step : step;
    const [moving, displaced] = [take(first + place), take(target + place)].map((picture) => ({ ...picture }));
    put(first + place, operation === 'swap' ? displaced : createPicture(0));
    put(target + place, moving);
  }
  return 'next';
});

export const pictureCommands: PatchCommands = { added: [showText, changeIds], replaced: [show, move, erase] };
