import { ErasePicture, MovePicture, ShowPicture, type ParamsOf } from '../../../formats/commands';
import { implement, NOTHING, waitTicksFor, type Behaviour, type CommandContext, type CommandHandler } from '../script';
import { TICKS_PER_TENTH, type Game } from '../state/game';
import { getVariable } from '../state/memory';
import { clamp } from '../state/numbers';
import {
  DEFAULT_PICTURE_FLAGS,
  DEFAULT_PICTURE_LAYER,
  PictureEffect,
  PictureFlag,
  type Picture,
} from '../state/picture';
import { beginShowing, erasePicture, highestPictureId } from '../world';
import { aimAt, evaluate, followPointer, lookOf, mustWait, NAME_POINTER, nameNumberer } from './picture-operands';
import { pictureFor, termOf, type Term } from './picture-operands';

type Extended = NonNullable<ParamsOf<typeof ShowPicture>['extended']>;

const POINTER_NAME_DIGITS = 4;
export const LONGEST_MOVE_TENTHS = 10_000;

/** The sheet, layers and flags of a picture, which only English 2003 lets a command choose. */
interface PictureOptions {
  columns: number;
  rows: number;
  /** From 1. */
  cell: Term;
  speed: number;
  once: boolean;
  mapLayer: number;
  battleLayer: number;
  flags: number;
}

export function optionsOf(extended: Extended | undefined): PictureOptions {
  const options = {
    columns: 1,
    rows: 1,
    cell: termOf(1),
    speed: 0,
    once: false,
    mapLayer: DEFAULT_PICTURE_LAYER,
    battleLayer: 0,
    flags: DEFAULT_PICTURE_FLAGS,
  };
  if (!extended) return options;
  const { columns, rows, frame, mapLayer, battleLayer } = extended;
  if (columns > 0) {
    const cells =
      frame.kind === 'animated' ? { speed: frame.ticksPerFrame, once: frame.once } : { cell: termOf(frame) };
    Object.assign(options, { columns, rows, ...cells });
  }
  if (mapLayer !== 0 || battleLayer !== 0) Object.assign(options, { mapLayer, battleLayer });
  options.flags =
    (extended.erasedOnMapChange ? PictureFlag.erasedByTeleport : 0) |
    (extended.erasedOnBattleEnd ? PictureFlag.erasedByBattleEnd : 0) |
    (extended.tinted ? PictureFlag.tinted : 0) |
    (extended.flashed ? PictureFlag.flashed : 0) |
    (extended.shaken ? PictureFlag.shaken : 0);
  return options;
}

export function applyOptions(game: Game, picture: Picture, options: PictureOptions): void {
  picture.spritesheetCols = options.columns;
  picture.spritesheetRows = options.rows;
  picture.spritesheetFrame = evaluate(game, options.cell) - 1;
  picture.spritesheetSpeed = options.speed;
  picture.spritesheetPlayOnce = options.once;
  picture.mapLayer = options.mapLayer;
  picture.battleLayer = options.battleLayer;
  picture.flags = options.flags;
  const cells = options.columns * options.rows;
  if (cells > 0 && (picture.spritesheetFrame < 0 || picture.spritesheetFrame >= cells)) picture.shownName = '';
}

/** Any number past the wave does nothing here, though a patch gives the next one a meaning. */
function stockEffect(effect: number): number {
  return effect === PictureEffect.angle ? effect + 1 : effect;
}

function show(parameters: ParamsOf<typeof ShowPicture>, { rules }: CommandContext): CommandHandler {
  const { file, effectPower, scrollsWithMap, useTransparentColor } = parameters;
  const effect = stockEffect(parameters.effect);
  const extended = rules.hasEnglish2003Commands ? parameters.extended : undefined;
  const idTerm = termOf(parameters.picture);
  const look = lookOf(parameters, parameters.bottomTransparency);
  const options = optionsOf(extended);
  const power = effect === PictureEffect.none ? 0 : effectPower;
  const { nameVariable = 0, nameDigits = 0 } = extended ?? {};
  let byVariable: ReturnType<typeof nameNumberer> | undefined;
  let byPointer: typeof byVariable;

  return (game, thread) => {
    if (mustWait(game)) return 'retry';
    const id = evaluate(game, idTerm);
    const picture = pictureFor(game, thread, id);
    if (!picture) return 'next';
    let name = file;
    if (nameVariable) name = (byVariable ??= nameNumberer(nameDigits))(name, getVariable(game, nameVariable));
    if (id >= NAME_POINTER) {
      const number = getVariable(game, id - NAME_POINTER + 1);
      if (number >= 0) name = (byPointer ??= nameNumberer(POINTER_NAME_DIGITS))(name, number);
    }
    picture.name = name;
    // RPG_RT: without a file, the picture keeps the image it had.
    if (name !== '') picture.shownName = name;
    picture.fixedToMap = scrollsWithMap;
    picture.useTransparentColor = useTransparentColor;
    aimAt(game, picture, look, true);
    beginShowing(picture, effect, power);
    applyOptions(game, picture, options);
    return 'next';
  };
}

/** Taking an effect away eases it out: a wave loses its power, and a spin keeps it to finish its turn. */
export function changeEffect(picture: Picture, effect: number, power: number): void {
  if (picture.effectMode === PictureEffect.angle && effect !== PictureEffect.angle) {
    picture.currentRotation = picture.currentEffectPower = picture.finishEffectPower = 0;
  }
  if (effect === PictureEffect.none) {
    if (picture.effectMode === PictureEffect.wave) picture.finishEffectPower = 0;
    else picture.effectMode = PictureEffect.none;
    return;
  }
  if (effect !== picture.effectMode) picture.currentEffectPower = power;
  picture.effectMode = effect;
  picture.finishEffectPower = power;
}

function move(parameters: ParamsOf<typeof MovePicture>, { rules }: CommandContext): CommandHandler {
  const idTerm = termOf(parameters.picture);
  const look = lookOf(parameters, rules.picturesFadeVertically ? parameters.bottomTransparency : undefined);
  return (game, thread) => {
    if (mustWait(game)) return 'retry';
    const picture = pictureFor(game, thread, evaluate(game, idTerm));
    if (!picture) return 'next';
    const tenths = clamp(followPointer(game, parameters.tenths), 0, LONGEST_MOVE_TENTHS);
    aimAt(game, picture, look, rules.movesFixedPictures || !picture.fixedToMap);
    picture.timeLeft = tenths * TICKS_PER_TENTH;
    const hasHadEffect = picture.effectMode !== PictureEffect.none || picture.finishEffectPower !== 0;
    if (hasHadEffect || rules.moveAddsPictureEffects)
      changeEffect(picture, stockEffect(parameters.effect), parameters.effectPower);
    if (parameters.wait) thread.waitTicks = waitTicksFor(tenths);
    return 'next';
  };
}

export const pictureCommands: Behaviour[] = [
  implement(ShowPicture, show),
  implement(MovePicture, move),
  implement(ErasePicture, ({ picture: which }) => {
    if (which.kind === 'unknown') return NOTHING;
    const first = termOf(which.kind === 'range' ? which.from : which);
    return (game, thread) => {
      if (mustWait(game)) return 'retry';
      const from = evaluate(game, first);
      const last = which.kind === 'range' ? Math.min(which.to, highestPictureId(game)) : from;
      for (let id = Math.max(from, Math.min(0, last)); id <= last; id++) {
        const picture = pictureFor(game, thread, id);
        if (picture) erasePicture(picture);
      }
      return 'next';
    };
  }),
];
