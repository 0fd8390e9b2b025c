import { expect, test } from 'vitest';
import { PictureEffect, type Picture } from '../../../../engines/rm2k/state/picture';
import { flashScreen, pictureById, shakeScreen } from '../../../../engines/rm2k/world';
import { start, type Run } from '../../../support/engine';

const overTicks = <T>(run: Run, ticks: number, read: () => T) =>
  Array.from({ length: ticks }, () => {
    run.ticks(1);
    return read();
  });

function watchPicture<T>(fields: Partial<Picture>, ticks: number, read: (picture: Picture) => T): T[] {
  const run = start({ edition: 'english2003' });
  const picture = Object.assign(pictureById(run.game, 1), fields);
  return overTicks(run, ticks, () => read(picture));
}

test('a picture covers an equal share of its way on each tick', () => {
  const places = watchPicture({ finishX: 10, timeLeft: 3 }, 3, ({ currentX }) => currentX);
  expect(places).toEqual([3.3333333333333335, 6.666666666666666, 10]);
});

test.each([
  [{ effectMode: PictureEffect.rotation, finishEffectPower: 6, timeLeft: 3 }, [2, 6, 12, 18]],
  [{ currentRotation: 100, currentEffectPower: 60 }, [160, 220, 0, 0]],
  [{ currentRotation: 700, currentEffectPower: 60 }, [248, 0]],
  [{ timeLeft: 8, currentEffectPower: 60 }, [60, 120, 180, 240, 0, 0]],
  [{ currentRotation: -100, currentEffectPower: 60 }, [-100, -100]],
  [{ currentRotation: 100, currentEffectPower: -60 }, [100, 100]],
])('a picture with %o turns through %o', (fields, angles) => {
  expect(watchPicture(fields, angles.length, ({ currentRotation }) => currentRotation)).toEqual(angles);
});

test('a sheet that plays once is erased after its last cell', () => {
  const sheet = { name: 'P', spritesheetCols: 2, spritesheetSpeed: 2, spritesheetPlayOnce: true };
  const cells = watchPicture(sheet, 7, ({ name, spritesheetFrame }) => name + spritesheetFrame);
  expect(cells).toEqual(['P0', 'P0', 'P1', 'P1', '0', '0', '1']);
});

test('a continuous flash starts again instead of reaching nothing', () => {
  const run = start();
  flashScreen(run.game, 31, 31, 31, 30, 3);
  run.state.screen.flashContinuous = true;
  expect(overTicks(run, 4, () => run.state.screen.flashCurrentLevel)).toEqual([20, 10, 30, 20]);
});

test.each([
  [3, 5, 12, false, [-5, -3, 0, 4, 6, 5, 2, -2, -6, -6, -4, 0]],
  [9, 1, 12, false, [1, -2, -5, -8, -11, -14, -17, -17, -14, -11, -8, 0]],
  [3, 5, 2, true, [-4, 1, 6]],
])('a shake of strength %d and speed %d for %d ticks follows its wave', (strength, speed, ticks, endless, places) => {
  const run = start();
  shakeScreen(run.game, strength, speed, ticks);
  run.state.screen.shakeContinuous = endless;
  expect(overTicks(run, places.length, () => run.state.screen.shakePosition)).toEqual(places);
});
