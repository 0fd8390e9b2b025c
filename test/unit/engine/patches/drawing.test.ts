import { expect, test } from 'vitest';
import { drawNow } from '../../../../engines/rm2k/playback/plays/driver';
import { block, cmd, type Steps } from '../../../../formats/commands';
import { Rasteriser } from '../../../../playback/raster';
import { colourAt } from '../../../support/drawing';
import { start, type ProjectSpec } from '../../../support/engine';

function shown(spec: ProjectSpec, ...script: Steps[]) {
  const run = start({
    ...spec,
    events: [{ trigger: 'autorun', characterName: '', run: [script, cmd.eraseEvent()] }],
  }).ticks(40);
  return new Rasteriser().render(drawNow(run.game, run.project).list);
}

test('the gold window of a 2000 game stays opaque beside a transparent message', () => {
  const inGold = (...script: Steps[]) => colourAt(shown({ edition: 'later2000' }, script), 244, 16);
  const say = block.say('\\$');
  expect(inGold(cmd.messageOptions({ transparent: true }), say)).toEqual(inGold(say));
  expect(inGold(say)).not.toEqual(inGold());
});

test("DynRPG's text shows once its picture has been shown, and outlasts it", () => {
  const write = cmd.comment({ text: '@write_text a, 20, 20, "HHHH"' });
  const flash = [cmd.showPicture({ id: 1, file: 'p' }), cmd.wait({ tenths: 1 }), cmd.erasePicture({ id: 1 })];
  const [blank, early, late] = [[], [write], [write, flash]].map((script) =>
    Buffer.from(shown({ patches: { dynRpg: 1 } }, script).rgba),
  );
  expect([early.equals(blank), late.equals(blank)]).toEqual([true, false]);
});
