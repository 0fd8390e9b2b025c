import { describe, expect, test } from 'vitest';
import { block, cmd } from '../../../../formats/commands';
import { add, runScript, set, wait } from '../../../support/scripts';

describe('the screen', () => {
  test('stays erased through a teleport until it is shown again', () => {
    const steps = [cmd.eraseScreen(), cmd.teleport({ map: 2 }), wait(1), cmd.showScreen()];
    const run = runScript(steps, { maps: [{}] });
    expect([run.state.map.id, run.state.transition.erased]).toEqual([2, true]);
    expect(run.ticks(6).state.transition.erased).toBe(false);
  });

  test('tints evenly over the time given', () => {
    const run = runScript(cmd.tintScreen({ red: 40, tenths: 10 }));
    expect(run.ticks(30).state.screen.tintCurrentRed).toBeCloseTo(70);
    expect(run.ticks(30).state.screen.tintCurrentRed).toBe(40);
  });

  test('flashes once, or again and again until told to stop', () => {
    expect(runScript(cmd.flashScreen({ strength: 30, tenths: 1 })).ticks(3).state.screen.flashCurrentLevel).toBe(15);
    const run = runScript([
      cmd.flashScreen({ strength: 30, tenths: 1, mode: 'begin' }),
      wait(2),
      cmd.flashScreen({ mode: 'end' }),
    ]);
    expect(run.ticks(9).state.screen.flashCurrentLevel).toBe(15);
    expect(run.ticks(9).state.screen.flashCurrentLevel).toBe(0);
  });

  test('shakes both ways and comes back to rest', () => {
    const run = runScript(cmd.shakeScreen({ strength: 3, speed: 5, tenths: 5 }));
    const offsets = Array.from({ length: 30 }, () => run.ticks(1).state.screen.shakePosition);
    expect([Math.min(...offsets), Math.max(...offsets), offsets.at(-1)]).toEqual([-6, 7, 0]);
  });

  test('pans by whole tiles, and the script can wait for it', () => {
    const run = runScript(
      [cmd.panScreen({ operation: 'pan', direction: 'right', tiles: 2, speed: 4, wait: true }), add(1)],
      { width: 40 },
    );
    expect(run.until(() => run.variable(1))).toBe(16);
    expect(run.state.camera.x).toBe(512);
  });

  test('has fog only in 2003', () => {
    const fog = cmd.setWeather({ weather: 'fog' });
    expect([runScript(fog), runScript(fog, { edition: 'later2000' })].map(({ state }) => state.screen.weather)).toEqual(
      [3, 0],
    );
  });

  test('an animation takes two ticks a frame', () => {
    const run = runScript([cmd.showAnimation({ animation: 1, character: 'hero', wait: true }), add(1)]);
    expect(run.state.screen.battleanimActive).toBe(true);
    expect(run.until(() => run.variable(1))).toBe(10);
    expect(run.state.screen.battleanimActive).toBe(false);
  });

  test('a character flashes and fades', () => {
    const run = runScript(cmd.flashCharacter({ character: 'hero', strength: 30, tenths: 1 }));
    expect(run.ticks(2).state.hero.flashCurrentLevel).toBe(20);
  });
});

describe('a picture', () => {
  const shown = cmd.showPicture({ picture: 2, file: 'Sun', at: { x: 10, y: 0 } });

  test('moves evenly, and is erased by command or by leaving the map', () => {
    const run = runScript([
      shown,
      cmd.movePicture({ picture: 2, at: { x: 70, y: 0 }, tenths: 1, wait: true }),
      cmd.erasePicture({ picture: 2 }),
    ]);
    expect(run.ticks(3).state.pictures[1]).toMatchObject({ name: 'Sun', currentX: 40 });
    expect(run.ticks(3).state.pictures[1].name).toBe('');
    expect(runScript([shown, cmd.teleport({ map: 2 })], { maps: [{}] }).state.pictures[1].name).toBe('');
  });

  test('waits for the message window, except in the English releases', () => {
    const events = [{ trigger: 'parallel', run: [wait(1), shown] } as const];
    expect(runScript(block.say('Hi'), { events }).ticks(20).state.pictures).toEqual([]);
    expect(runScript(block.say('Hi'), { events, edition: 'english2003' }).ticks(20).state.pictures[1].name).toBe('Sun');
  });

  test('takes its number, name and cells from variables in English 2003', () => {
    const extended = {
      nameDigits: 2,
      nameVariable: 1,
      columns: 2,
      rows: 1,
      frame: { kind: 'animated', ticksPerFrame: 3, once: true },
    } as const;
    const run = runScript(
      [set(1, 7), cmd.showPicture({ picture: { kind: 'variable', id: 1 }, file: 'Cel00', extended })],
      { edition: 'english2003' },
    );
    expect(run.ticks(4).state.pictures[6]).toMatchObject({ name: 'Cel07', spritesheetFrame: 1 });
    expect(run.ticks(3).state.pictures[6].name).toBe('');
  });

  test('follows the pointer patch for ids and names', () => {
    const run = runScript([set(3, 4), set(4, 12), cmd.showPicture({ picture: 50_003, file: 'Card0000' })]);
    expect(run.state.pictures[3].name).toBe('Card0012');
  });
});

describe('music and sound', () => {
  const play = (file: string, volume = 100) => cmd.playMusic({ file, volume });

  test('asking for the same music only changes its volume, unless it was faded out', () => {
    const run = runScript([
      play('Town'),
      wait(1),
      play('Town', 40),
      wait(1),
      cmd.fadeOutMusic({ ms: 1000 }),
      play('Town'),
    ]);
    expect(run.ticks(6).state.jukebox).toMatchObject({ serial: 1, ticks: 6, music: { volume: 40 } });
    expect(run.ticks(6).state.jukebox).toMatchObject({ serial: 2, ticks: 0 });
  });

  test('memorised music comes back', () => {
    const run = runScript([play('Town'), cmd.memorizeMusic(), play('Cave'), cmd.playMemorizedMusic()]);
    expect(run.state.jukebox.music?.name).toBe('Town');
  });

  test('"played once" follows from ticks and tempo alone', () => {
    const poll = block.loop(block.if({ kind: 'musicPlayedOnce' }, cmd.breakLoop()), wait(0));
    const run = runScript([cmd.playMusic({ file: 'Two seconds', tempo: 160 }), wait(0), poll, add(1)]);
    expect(run.until(() => run.variable(1))).toBeCloseTo(75.5, -0.5);
  });

  test('sounds and movies are cues for the host', () => {
    const run = runScript([
      cmd.playSound({ file: 'Bell', volume: 80 }),
      cmd.playSound({ file: '(OFF)' }),
      cmd.playMovie({ file: 'Intro' }),
    ]);
    expect(run.game.out).toMatchObject([
      { sound: { name: 'Bell', volume: 80 } },
      { kind: 'stopSounds' },
      { kind: 'movie', name: 'Intro' },
    ]);
  });
});

describe('system settings', () => {
  test('music, sounds, transitions and graphics can be replaced', () => {
    const { state } = runScript([
      cmd.changeSystemMusic({ use: 'victory', file: 'Hooray' }),
      cmd.changeSystemSound({ use: 'dodge', file: 'Whoosh' }),
      cmd.changeTransition({ use: 'battleEndShow', transition: 'mosaic' }),
      cmd.changeSystemGraphic({ file: 'Paper', font: 'mincho' }),
      cmd.changeVehicleSprite({ vehicle: 'ship', file: 'Raft', index: 3 }),
    ]);
    expect(state.system).toMatchObject({
      music: { battleEndMusic: { name: 'Hooray' } },
      sounds: { dodgeSe: { name: 'Whoosh' } },
      transitions: { battleEndFadein: 17 },
      graphicsName: 'Paper',
      fontId: 1,
    });
    expect(state.vehicles[1]).toMatchObject({ spriteName: 'Raft', spriteId: 3 });
  });

  test('the menu, saving, teleport and escape can be forbidden', () => {
    const no = { allowed: false };
    const run = runScript([
      cmd.changeMenuAccess(no),
      cmd.changeSaveAccess(no),
      cmd.changeTeleportAccess(no),
      cmd.changeEscapeAccess(no),
    ]);
    expect(run.state.system).toMatchObject({ saveAllowed: false, teleportAllowed: false, escapeAllowed: false });
    expect(run.press('cancel').scene()).toBe('map');
  });

  test('a map has one teleport target, and the game one escape target', () => {
    const { state } = runScript([
      [5, 3, 5, 4].map((map, x) => cmd.setTeleportTarget({ operation: 'add', map, x })),
      cmd.setTeleportTarget({ operation: 'remove', map: 4 }),
      cmd.setEscapeTarget({ map: 2, x: 1, y: 1, turnsOn: { kind: 'switch', id: 6 } }),
    ]);
    expect(state.teleportTargets.map(({ mapId, x }) => [mapId, x])).toEqual([
      [3, 1],
      [5, 2],
    ]);
    expect(state.escapeTarget).toEqual({ mapId: 2, x: 1, y: 1, switchId: 6 });
  });
});
