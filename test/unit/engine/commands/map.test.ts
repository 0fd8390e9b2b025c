import { expect, test } from 'vitest';
import { panoramaOf } from '../../../../engines/rm2k/world';
import { cmd, move } from '../../../../formats/commands';
import { add, runScript, set } from '../../../support/scripts';

test('a teleport changes the map and its music, and the script goes on there in the same tick', () => {
  const info = { musicType: 2, music: { name: 'Cave', fadein: 0, volume: 100, tempo: 100, balance: 50 }, save: 2 };
  const run = runScript([cmd.teleport({ map: 2, x: 3, y: 4, facing: 'left' }), add(1)], { maps: [{ info }] });
  expect(run.state.hero).toMatchObject({ mapId: 2, x: 3, y: 4, facing: 3 });
  expect([run.variable(1), run.state.jukebox.music?.name, run.state.system.saveAllowed]).toEqual([1, 'Cave', false]);
});

test('a memorised place can be recalled', () => {
  const place = { mapVariable: 1, xVariable: 2, yVariable: 3 };
  const run = runScript([cmd.memorizeLocation(place), add(2, 4), cmd.recallLocation(place)]);
  expect([run.variables(1, 2, 3), run.heroPlace()]).toEqual([
    [1, 9, 5],
    [9, 5],
  ]);
});

test('events are placed and swapped, and found by their tile', () => {
  const steps = [
    [set(8, 7), cmd.placeEvent({ character: 1, at: { kind: 'variables', x: 8, y: 8 } })],
    cmd.swapEvents({ first: 1, second: 2 }),
    cmd.storeEventId({ at: { x: 7, y: 7 }, variable: 1 }),
  ];
  const run = runScript(steps, { events: [{}, { at: [2, 3] }] });
  expect([run.placeOf(1), run.variable(1)]).toEqual([[2, 3], 2]);
});

test('replacing a tile or the chipset changes the terrain under it', () => {
  const read = (variable: number) => cmd.storeTerrainId({ at: { x: 0, y: 0 }, variable });
  const steps = [
    read(1),
    cmd.replaceTile({ layer: 'lower', from: 0, to: 2 }),
    read(2),
    cmd.changeChipset({ chipset: 2 }),
    read(3),
  ];
  expect(runScript(steps).variables(1, 2, 3)).toEqual([1, 2, 1]);
});

test('a panorama can be changed, and scrolls by itself', () => {
  const run = runScript(cmd.changePanorama({ file: 'Sky', loopX: true, scrollX: true, speedX: -3 })).ticks(4);
  expect([panoramaOf(run.game).name, run.state.map.panoramaX]).toEqual(['Sky', 40]);
});

test('the script can wait for routes, and halt them', () => {
  const route = cmd.moveEvent({ character: 'hero', moves: [move.right, move.right] });
  const run = runScript([route, cmd.waitForMovement(), add(1)]);
  expect([run.until(() => run.variable(1)), run.heroPlace()]).toEqual([16, [7, 5]]);
  expect(runScript([route, cmd.haltMovement()]).ticks(20).heroPlace()).toEqual([5, 5]);
});

test('the hero can be hidden', () => {
  expect(runScript(cmd.setHeroVisible({ visible: false })).state.hero.spriteHidden).toBe(true);
});

test('moving the vehicle that the party is in takes the party along, even to another map', () => {
  const place = (map: number, x: number) =>
    cmd.placeVehicle({ vehicle: 'airship', at: { kind: 'constant', map, x, y: 5 } });
  const run = runScript([place(1, 5), cmd.boardOrLeaveVehicle(), place(2, 9)], { maps: [{}] }).ticks(40);
  expect([run.state.map.id, run.heroPlace(), run.state.hero.flying]).toEqual([2, [9, 5], true]);
});

test("random encounters follow the map's step count, which an event can change", () => {
  const info = { encounters: [{ id: 1, troopId: 1 }] };
  const pace = (steps: number) => {
    const run = runScript(cmd.changeEncounterSteps({ steps }), { info });
    for (let lap = 0; lap < 10 && run.scene() === 'map'; lap++) run.walk('left', 'right');
    return run.scene();
  };
  expect([pace(0), pace(3)]).toEqual(['map', 'battle']);
});
