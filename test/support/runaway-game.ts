import { block, cmd, script } from '../../formats/commands';
import * as lcf from '../../formats/lcf';
import { lcfGame, pngOfWidth } from './lcf-game';
import { wait } from './scripts';
import { writeFiles } from './temp-folder';

/** A game whose picture changes in every round. Confirm starts it, and once Cancel is held each of its ticks takes seconds. */
export function writeRunawayGame(folder: string): string {
  const slide = [10, 20, 30].map((x) => [cmd.showPicture({ picture: 1, file: 'Dot', at: { x, y: 50 } }), wait(0)]);
  const heavy = cmd.setVariable({
    target: { kind: 'range', from: 2, to: 5000 },
    operation: 'add',
    value: { kind: 'random', min: 1, max: 9 },
  });
  const watch = [
    cmd.keyInput({ variable: 1, cancel: true }),
    block.if({ kind: 'variable', id: 1, is: '!=', value: 0 }, block.loop(heavy)),
  ];
  const commonevents = [slide, ...Array.from({ length: 20 }, () => watch)].map((steps, index) =>
    lcf.create(lcf.CommonEvent, { id: index + 1, trigger: 4, eventCommands: script(steps) }),
  );
  return writeFiles(folder, {
    ...lcfGame({ database: { commonevents } }),
    'Picture/Dot.png': pngOfWidth(8),
  });
}
