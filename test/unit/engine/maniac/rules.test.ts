import { expect, test } from 'vitest';
import { withinDamageLimit } from '../../../../engines/rm2k/battle/action/formulas';
import { cmd } from '../../../../formats/commands';
import { start } from '../../../support/engine';
import { evaluate, loopOf, runManiac, setText, stored } from '../../../support/maniac';
import { screenOf, startPatched, type TestImages } from '../../../support/screens';
import { add, wait } from '../../../support/scripts';

test('damage has no cap, unless the database sets one', () => {
  const capped = runManiac([], { change: ({ system }) => void (system.easyrpgMaxDamage = 500) });
  const games = [start({ edition: 'english2003' }), runManiac([]), capped];
  expect(games.map(({ game }) => withinDamageLimit(game, 123_456))).toEqual([9999, 123_456, 500]);
});

test.each([
  [{ maniac: 1 }, 0],
  [{ maniac: 1, maniacPf: 1 }, 1],
])('with %o, a script that turns its own page runs %d more lines', (patches, more) => {
  const turning = {
    trigger: 'parallel' as const,
    run: [cmd.setSwitch({ target: 1, value: 'on' }), add(1), wait(0), add(1)],
  };
  const run = start({ edition: 'english2003', patches, events: [{ pages: [turning, { when: 1 }] }] }).ticks(5);
  expect([run.variable(1), run.state.map.events[0].page]).toEqual([more, 2]);
});

test('a line that Koma cannot read is named once when it runs', () => {
  const lines = [
    loopOf(stored(12210, [7, 0, 1]), add(1)),
    stored(3032, []),
    stored(10220, [0, 1, 1, 0, 22, 0, 0]),
    stored(3099, []),
  ];
  const run = startPatched([], {}, { events: [{ trigger: 'parallel', run: [add(2), ...lines] }] }).ticks(5);
  expect(run.texts('warning').map((text) => text.replace(/^.*, line /, ''))).toEqual([
    "2: Koma cannot run the Maniac patch's for-each loop, whose stored form is not published.",
    "6: Koma cannot run the Maniac patch's screen zoom, whose stored form is not published.",
    '7: maniacSetVariable has an operand that Koma does not know.',
    '8: Koma does not know command 3099.',
  ]);
});

test('variables, strings and symbols are put into a term', () => {
  const images: TestImages = { 'System/Skin': [160, 80, (_x, y) => (y < 48 ? 0xff000000 : 0xffffffff)] };
  const menuWith = (gold: string): Buffer => {
    const run = startPatched([evaluate('42', 1), setText(1, 'G')], images, {
      change: ({ terms, system }) => void ([terms.gold, system.systemName] = [gold, 'Skin']),
    });
    return Buffer.from(screenOf(run.ticks(5).press('cancel').ticks(30)).rgba);
  };
  const coded = menuWith('\\v[1]\\t[1]$[1]');
  expect(['42G$B', '43G$B', '42G$C'].map((plain) => coded.equals(menuWith(plain)))).toEqual([true, false, false]);
});
