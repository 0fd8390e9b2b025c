import * as Command from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { actorById } from '../rules';
import { implement, NOTHING, onMap, takeOption, warn, type Behaviour, type CommandHandler } from '../script';
import type { BattleRequest } from '../state/battle';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { BattleOption } from '../state/schedule';
import type { SceneRequest } from '../state/stage';
import { replyTo, type Thread } from '../state/thread';
import { battleBackgroundHere } from '../world';
import { markers } from './flow';
import { afterMessages, simpleHandler, valueOf } from './operands';

const CONDITIONS = ['none', 'initiative', 'back', 'surround', 'pincers'] as const;
const FORMATIONS = ['terrain', 'loose', 'tight'] as const;
const ShopOption = { traded: 0, left: 1 } as const;

/** Asks for a scene, which opens when the tick ends. No request skips the command. */
function opening(request: (game: Game, thread: Thread) => SceneRequest | undefined): CommandHandler {
  return afterMessages((game, thread) => {
    const scene = request(game, thread);
    if (!scene) return 'next';
    game.state.stage.request = scene;
    return 'yield';
  });
}

function leaving(kind: 'title' | 'quit'): CommandHandler {
  return afterMessages(
    simpleHandler(({ state }) => {
      state.interlude = { kind };
    }),
  );
}

function english2003(layout: Command.Layout, step: CommandHandler): Behaviour {
  return implement(layout, (_, { rules }) => (rules.hasEnglish2003Commands ? step : NOTHING));
}

function battleOf(
  game: Game,
  parameters: Command.ParamsOf<typeof Command.StartBattle>,
  troopId: number,
): BattleRequest {
  const { background, firstStrike, onEscape } = parameters;
  const setup = game.content.rules.gaugeBattles ? parameters.setup : undefined;
  const battle: BattleRequest = {
    troopId,
    firstStrike,
    canEscape: onEscape !== 'forbid',
    condition: CONDITIONS[setup?.condition ?? 0] ?? 'none',
    background: '',
    terrainId: 0,
    formation: 'terrain',
  };
  if (background.kind === 'terrain') return { ...battle, terrainId: parameters.setup?.terrain ?? 0 };
  if (background.kind !== 'image') return { ...battle, ...battleBackgroundHere(game) };
  return { ...battle, background: background.file, formation: FORMATIONS[setup?.formation ?? 0] ?? 'terrain' };
}

export const sceneCommands: Behaviour[] = [
  ...markers(Command.EndBattle, Command.EndShop),
  implement(Command.OnVictory, (_, context) =>
    takeOption(BattleOption.victory, context, Command.OnEscape, Command.OnDefeat, Command.EndBattle),
  ),
  implement(Command.OnEscape, (_, context) =>
    takeOption(BattleOption.escape, context, Command.OnDefeat, Command.EndBattle),
  ),
  implement(Command.OnDefeat, (_, context) => takeOption(BattleOption.defeat, context, Command.EndBattle)),
  implement(Command.OnTrade, (_, context) =>
    takeOption(ShopOption.traded, context, Command.OnNoTrade, Command.EndShop),
  ),
  implement(Command.OnNoTrade, (_, context) => takeOption(ShopOption.left, context, Command.EndShop)),

  implement(Command.StartBattle, (parameters, { indent, content }) => {
    const troopIdOf = valueOf(parameters.troop);
    return onMap(
      opening((game, thread) => {
        const troopId = troopIdOf(game);
        if (!row(content.database.troops, troopId))
          return void warn(game, thread, phrase('script.noTroop', { id: troopId }));
        thread.abortOnEscape = parameters.onEscape === 'exitEvent';
        game.state.battleReply = { ...replyTo(thread, indent), defeatEndsGame: parameters.onDefeat === 'gameOver' };
        return { kind: 'battle', battle: battleOf(game, parameters, troopId) };
      }),
    );
  }),

  implement(Command.OpenShop, ({ trade, wording, items }, { indent }) => {
    const shop = { buys: trade === 'buyAndSell' || trade === 'buy', sells: trade === 'buyAndSell' || trade === 'sell' };
    return onMap(
      opening((_game, thread) => ({
        kind: 'shop',
        ...shop,
        goods: [...items],
        wording,
        reply: replyTo(thread, indent),
      })),
    );
  }),

  implement(Command.EnterName, ({ actor: actorId, keyboard: page, startWithName: startsWithName }) =>
    onMap(
      opening((game, thread) => {
        if (!actorById(game, actorId)) return void warn(game, thread, phrase('script.noActor', { id: actorId }));
        return { kind: 'name', actorId, page, startsWithName };
      }),
    ),
  ),

  implement(Command.OpenSaveMenu, () => onMap(opening(() => ({ kind: 'save' })))),
  implement(Command.OpenMainMenu, () => onMap(opening(() => ({ kind: 'menu' })))),
  implement(Command.GameOver, () => opening(() => ({ kind: 'gameOver' }))),
  implement(Command.ReturnToTitle, () => leaving('title')),

  english2003(Command.OpenLoadMenu, onMap(opening(() => ({ kind: 'load' })))),
  english2003(Command.ExitGame, leaving('quit')),
  english2003(
    Command.ToggleFullscreen,
    simpleHandler(({ out, state: { options } }) => {
      options.fullscreen = !options.fullscreen;
      out.push({ kind: 'toggleFullscreen' });
    }),
  ),
  english2003(Command.OpenVideoOptions, afterMessages(simpleHandler(({ out }) => out.push({ kind: 'videoOptions' })))),
  english2003(
    Command.ToggleAtbMode,
    onMap(
      simpleHandler(({ state: { system } }) => {
        system.atbMode ^= 1;
      }),
    ),
  ),
];
