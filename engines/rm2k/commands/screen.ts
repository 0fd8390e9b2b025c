import * as Command from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { implement, onMap, waitTicksFor, warn, type Behaviour, type CommandHandler } from '../script';
import { row } from '../state/content';
import { TICKS_PER_TENTH, type Game } from '../state/game';
import { clamp } from '../state/numbers';
import { Weather } from '../state/screen';
import type { Thread } from '../state/thread';
import { systemTransition, TRANSITION_STYLES } from '../state/transition';
import { animationTicks, approachTint, ENDLESS_SHAKE_TICKS, flashCharacter, flashScreen, panTicksLeft } from '../world';
import { shakeScreen, startAnimation, startPan, startPanBack, stopFlash } from '../world';
import { afterMessages, characterFor, simpleHandler } from './operands';

const STRONGEST_WEATHER = 2;

/** An effect that lasts `tenths`, which the script may wait out. */
function timed(
  { tenths, wait }: { tenths: number; wait: boolean },
  start: (game: Game, ticks: number) => void,
): CommandHandler {
  return simpleHandler((game, thread) => {
    start(game, tenths * TICKS_PER_TENTH);
    if (wait) thread.waitTicks = waitTicksFor(tenths);
  });
}

function transitionHandler(kind: 'eraseScreen' | 'showScreen', number: number): CommandHandler {
  const erases = kind === 'eraseScreen';
  const begin = (game: Game): void => {
    const coming = game.state.stage.request?.kind;
    // RPG_RT: these scenes have a way in of their own.
    if (erases && (coming === 'battle' || coming === 'gameOver')) return;
    const asTeleport = systemTransition(game, erases ? 'transitionOut' : 'transitionIn');
    const style = number === Command.TELEPORT_TRANSITION ? asTeleport : (TRANSITION_STYLES[number] ?? 'none');
    game.state.interlude = { kind, style };
  };
  return afterMessages(onMap(simpleHandler(begin)));
}

function stopShake({ state: { screen } }: Game): void {
  screen.shakePosition = screen.shakeTimeLeft = 0;
}

function pan(game: Game, thread: Thread, parameters: Command.ParamsOf<typeof Command.PanScreen>): void {
  const { operation, direction, tiles, wait } = parameters;
  const speed = clamp(parameters.speed, 1, 6);
  if (operation === 'pan') startPan(game, direction, tiles, speed);
  else if (operation === 'reset') startPanBack(game, speed);
  else if (operation !== 'unknown') game.state.camera.followsHero = operation === 'unlock';
  if (wait && (operation === 'pan' || operation === 'reset')) thread.waitTicks = panTicksLeft(game);
}

export const screenCommands: Behaviour[] = [
  implement(Command.EraseScreen, ({ transition }) => transitionHandler('eraseScreen', transition)),
  implement(Command.ShowScreen, ({ transition }) => transitionHandler('showScreen', transition)),
  implement(Command.PanScreen, (parameters) => onMap(simpleHandler((game, thread) => pan(game, thread, parameters)))),

  implement(Command.TintScreen, (parameters) =>
    timed(parameters, ({ state: { screen } }, ticks) => {
      screen.tintFinishRed = parameters.red;
      screen.tintFinishGreen = parameters.green;
      screen.tintFinishBlue = parameters.blue;
      screen.tintFinishSat = parameters.saturation;
      screen.tintTimeLeft = ticks;
      if (ticks === 0) approachTint(screen, 1);
    }),
  ),

  implement(Command.FlashScreen, (parameters, { rules }) => {
    const { red, green, blue, strength } = parameters;
    const mode = (rules.hasEndlessEffects && parameters.mode) || 'once';
    if (mode === 'end') return simpleHandler(stopFlash);
    return timed({ tenths: parameters.tenths, wait: parameters.wait && mode === 'once' }, (game, ticks) => {
      flashScreen(game, red, green, blue, strength, ticks);
      game.state.screen.flashContinuous = mode === 'begin';
    });
  }),

  implement(Command.ShakeScreen, (parameters, { rules }) => {
    const { strength, speed, tenths } = parameters;
    const mode = (rules.hasEndlessEffects && parameters.mode) || 'once';
    if (mode === 'once' && tenths > 0)
      return timed(parameters, (game, ticks) => shakeScreen(game, strength, speed, ticks));
    if (mode !== 'begin') return simpleHandler(stopShake);
    return simpleHandler((game) => {
      shakeScreen(game, strength, speed, ENDLESS_SHAKE_TICKS);
      game.state.screen.shakeContinuous = true;
    });
  }),

  implement(Command.SetWeather, ({ weather, strength }, { rules }) =>
    simpleHandler(({ state: { screen } }) => {
      screen.weather = weather > Weather.snow && !rules.hasFogAndSand ? Weather.none : weather;
      screen.weatherStrength = clamp(strength, 0, STRONGEST_WEATHER);
    }),
  ),

  implement(Command.ShowAnimation, ({ animation: id, character, wait, wholeScreen }, { content }) => {
    const animation = row(content.database.animations, id);
    return onMap(
      simpleHandler((game, thread) => {
        const target = characterFor(game, thread, character);
        if (!target) return;
        if (!animation) return warn(game, thread, phrase('script.noAnimation', { id }));
        startAnimation(game, id, target, wholeScreen);
        if (wait) thread.waitTicks = animationTicks(animation);
      }),
    );
  }),

  implement(Command.FlashCharacter, ({ character, red, green, blue, strength: level, tenths, wait }) =>
    onMap(
      simpleHandler((game, thread) => {
        const target = characterFor(game, thread, character);
        if (!target) return;
        flashCharacter(target, { red, green, blue, level }, tenths * TICKS_PER_TENTH);
        if (wait) thread.waitTicks = waitTicksFor(tenths);
      }),
    ),
  ),
];
