// Panning by pixels, and the options of the game and the message window.
import { cmd, type ParamsOf } from '../../../../formats/commands';
import * as Command from '../../../../formats/commands/maniac';
import { simpleHandler } from '../../commands/operands';
import { implement, onMap, type CommandHandler } from '../../script';
import { TICKS_PER_SECOND, type Game } from '../../state/game';
import { MessageEvent } from '../../state/game-options';
import { centredPan } from '../../state/map';
import { clamp } from '../../state/numbers';
import { LONGEST_TEXT_SIDE } from '../../state/picture';
import { erasePicture, panTicksLeft, startPixelPan } from '../../world';
import { exactX, exactY } from '../../world/positions';
import { replace, type PatchCommands } from '../command-set';
import { numberOf, textOf } from './operands';

const UNITS_PER_PIXEL = 16;
const FIRST_ABSOLUTE_PAN = 6;
/** A speed is given in thousandths of a pixel. */
const UNITS_PER_SPEED = UNITS_PER_PIXEL / 1000;
const FASTEST_GAME = 10;

const pan = replace(
  Command.ManiacPanScreen,
  ({ operation, x, y, pace, wait, centres, relative }, { content: { screen } }) => {
    function goalOf(pixels: number, goal: number, hero: number, screenPixels: number): number {
      const units = pixels * UNITS_PER_PIXEL;
      if (operation < FIRST_ABSOLUTE_PAN || (relative && !centres)) return goal - units;
      if (relative) return goal - Math.trunc((units - (screenPixels * UNITS_PER_PIXEL) / 2) / 2);
      return hero - units + (centres ? centredPan(screenPixels) : 0);
    }
    return onMap(
      simpleHandler((game, thread) => {
        const { camera, hero } = game.state;
        camera.panFinishX = goalOf(numberOf(game, x), camera.panFinishX, exactX(hero), screen.width) | 0;
        camera.panFinishY = goalOf(numberOf(game, y), camera.panFinishY, exactY(hero), screen.height) | 0;
        const given = Math.max(0, numberOf(game, pace));
        const speedOver = (distance: number): number =>
          given === 0 || operation % 2 === 1 ? Math.abs(distance) / (given + 1) : Math.max(1, given * UNITS_PER_SPEED);
        const speedX = speedOver(camera.panCurrentX - camera.panFinishX);
        const speedY = speedOver(camera.panCurrentY - camera.panFinishY);
        startPixelPan(game, speedX, speedY);
        if (wait && Math.max(speedX, speedY) >= 1) thread.waitTicks = panTicksLeft(game);
      }),
    );
  },
);

function setOption(game: Game, option: ParamsOf<typeof Command.SetGameOption>['option']): void {
  const { scripted, stage, options, pictures } = game.state;
  const value = 'value' in option ? numberOf(game, option.value) : 0;
  switch (option.kind) {
    case 'runsUnfocused':
    case 'messagesIgnoreMouse':
      scripted[option.kind] = value !== 0;
      break;
    case 'frameSkip':
    case 'battleOrigin':
      scripted[option.kind] = Math.max(0, value);
      break;
    case 'highestPicture':
      if (value >= 1) pictures.slice((scripted.highestPicture = value)).forEach(erasePicture);
      break;
    case 'speed': {
      const rate = numberOf(game, option.ticksPerSecond);
      if (rate >= 1) stage.speed = Math.min(FASTEST_GAME, rate / TICKS_PER_SECOND);
      if (option.testPlay !== 'keep') options.testPlay = option.testPlay === 'on';
      scripted.shiftSkipsMessages = option.shiftSkipsMessages;
      break;
    }
    case 'faceSize':
      scripted.faceWidth = clamp(numberOf(game, option.width), 1, LONGEST_TEXT_SIDE);
      scripted.faceHeight = clamp(numberOf(game, option.height), 1, LONGEST_TEXT_SIDE);
  }
}

const gameOption = implement(Command.SetGameOption, ({ option }) => simpleHandler((game) => setOption(game, option)));

const messageOptions = replace(Command.ManiacMessageOptions, (parameters, _context, fallback) => {
  const stock = fallback(cmd.messageOptions(parameters)) as CommandHandler;
  return (game, thread, frame) => {
    const result = stock(game, thread, frame);
    if (result === 'retry') return result;
    const { scripted } = game.state;
    const side = (given: typeof parameters.width): number => clamp(numberOf(game, given), 0, LONGEST_TEXT_SIDE);
    scripted.messageWidth = side(parameters.width) || scripted.messageWidth;
    scripted.messageHeight = side(parameters.height) || scripted.messageHeight;
    scripted.messageFontName = textOf(game, parameters.font) || scripted.messageFontName;
    scripted.messageFontSize = side(parameters.fontSize) || scripted.messageFontSize;
    return result;
  };
});

const messageHook = implement(
  Command.SetMessageHook,
  ({ commonEvent, onCode, onOpen, onClose, onCharacter, ...places }) => {
    const { code, open, close, character } = MessageEvent;
    const events = (onCode ? code : 0) | (onOpen ? open : 0) | (onClose ? close : 0) | (onCharacter ? character : 0);
    return simpleHandler((game) => {
      game.state.scripted.messageHook = { events, commonEventId: numberOf(game, commonEvent), ...places };
    });
  },
);

export const optionCommands: PatchCommands = { added: [gameOption, messageHook], replaced: [pan, messageOptions] };
