import * as Command from '../../../formats/commands';
import { implement, NOTHING, type Behaviour } from '../script';
import { Vehicle, type TeleportTarget } from '../state/map';
import { SYSTEM_MUSIC, SYSTEM_SOUNDS, SYSTEM_TRANSITIONS } from '../state/system';
import { setTimer, stopTimer } from '../world';
import { simpleHandler, valueOf } from './operands';

const MUSIC_USES = ['battle', 'victory', 'inn', 'boat', 'ship', 'airship', 'gameOver'];
const SOUND_USES = [
  ...['cursor', 'decision', 'cancel', 'buzzer', 'battle', 'escape'],
  ...['enemyAttack', 'enemyDamaged', 'actorDamaged', 'dodge', 'enemyDeath', 'item'],
];
const TRANSITION_USES = [
  ...['teleportErase', 'teleportShow', 'battleStartErase', 'battleStartShow', 'battleEndErase', 'battleEndShow'],
];

function targetOf({ map, x, y, turnsOn }: Command.ParamsOf<typeof Command.SetEscapeTarget>): TeleportTarget {
  return { mapId: map, x, y, switchId: turnsOn.kind === 'switch' ? turnsOn.id : 0 };
}

function access(
  layout: Command.Layout<{ readonly allowed: boolean }>,
  what: 'teleport' | 'escape' | 'save' | 'menu',
): Behaviour {
  const key = `${what}Allowed` as const;
  return implement(layout, ({ allowed }) =>
    simpleHandler(({ state }) => {
      state.system[key] = allowed;
    }),
  );
}

export const systemCommands: Behaviour[] = [
  access(Command.ChangeTeleportAccess, 'teleport'),
  access(Command.ChangeEscapeAccess, 'escape'),
  access(Command.ChangeSaveAccess, 'save'),
  access(Command.ChangeMenuAccess, 'menu'),

  implement(Command.Timer, ({ operation, seconds, visible, runsInBattle, secondTimer }, { rules }) => {
    const which = secondTimer && rules.hasSecondTimer ? 1 : 0;
    const secondsOf = valueOf(seconds);
    return simpleHandler((game) => {
      const timer = game.state.timers[which];
      if (operation === 'set') setTimer(game, timer, secondsOf(game));
      if (operation === 'stop') stopTimer(timer);
      if (operation !== 'start') return;
      timer.active = true;
      timer.visible = visible;
      timer.battle = runsInBattle;
    });
  }),

  // An empty name goes back to the database's, here and for sounds.
  implement(Command.ChangeSystemMusic, ({ use, file: name, fadeInMs: fadein, volume, tempo, balance }) => {
    if (use === 'unknown') return NOTHING;
    const slot = SYSTEM_MUSIC[MUSIC_USES.indexOf(use)];
    return simpleHandler(({ state: { system } }) => {
      if (name === '') delete system.music[slot];
      else system.music[slot] = { name, fadein, volume, tempo, balance };
    });
  }),

  implement(Command.ChangeSystemSound, ({ use, file: name, volume, tempo, balance }) => {
    if (use === 'unknown') return NOTHING;
    const slot = SYSTEM_SOUNDS[SOUND_USES.indexOf(use)];
    return simpleHandler(({ state: { system } }) => {
      if (name === '') delete system.sounds[slot];
      else system.sounds[slot] = { name, volume, tempo, balance };
    });
  }),

  implement(Command.ChangeTransition, ({ use, transition }) => {
    if (use === 'unknown') return NOTHING;
    const slot = SYSTEM_TRANSITIONS[TRANSITION_USES.indexOf(use)];
    return simpleHandler(({ state: { system } }) => {
      if (transition < 0) delete system.transitions[slot];
      else system.transitions[slot] = transition;
    });
  }),

  implement(Command.ChangeSystemGraphic, ({ file, background, font }) =>
    simpleHandler(({ state: { system } }) => {
      system.graphicsName = file;
      system.messageStretch = background;
      system.fontId = font;
    }),
  ),

  implement(Command.ChangeVehicleSprite, ({ vehicle, file, index }) => {
    if (vehicle === 'unknown') return NOTHING;
    const which = Vehicle[vehicle] - 1;
    return simpleHandler(({ state: { vehicles, system } }) => {
      vehicles[which].spriteName = file;
      vehicles[which].spriteId = index;
      system.vehicleSprites[which] = { name: file, id: index };
    });
  }),

  implement(Command.SetTeleportTarget, (parameters) =>
    simpleHandler(({ state }) => {
      const targets = state.teleportTargets.filter(({ mapId }) => mapId !== parameters.map);
      if (parameters.operation === 'add') targets.push(targetOf(parameters));
      state.teleportTargets = targets.sort((a, b) => a.mapId - b.mapId);
    }),
  ),

  implement(Command.SetEscapeTarget, (parameters) =>
    simpleHandler(({ state }) => {
      state.escapeTarget = targetOf(parameters);
    }),
  ),
];
