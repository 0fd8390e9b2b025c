import { describe, expect, test } from 'vitest';
import { translate, wordingOf } from '../../../../locale/phrase';
import { block, cmd } from '../../../../formats/commands';
import { start } from '../../../support/engine';
import { add, mark, runScript, set, turnOn, wait } from '../../../support/scripts';

const atLeast = (id: number, value: number) => ({ kind: 'variable', id, is: '>=', value }) as const;
const callCommon = (id: number) => cmd.callEvent({ target: { kind: 'commonEvent', id } });

test('a branch runs one of its two bodies, nested or not', () => {
  const inner = block.if({ kind: 'switch', id: 2, is: 'on' }, mark(1), mark(2));
  expect(
    runScript([turnOn(1), block.if({ kind: 'switch', id: 1, is: 'on' }, inner, mark(3)), mark(4)]).variable(1),
  ).toBe(24);
});

test('a loop runs until it is broken', () => {
  expect(runScript([block.loop(add(2), block.if(atLeast(2, 5), cmd.breakLoop())), add(3)]).variables(2, 3)).toEqual([
    5, 1,
  ]);
});

test('Break Loop before an inner loop only gets past that one, as in RPG_RT', () => {
  const leave = block.if(atLeast(2, 3), cmd.jumpToLabel({ label: 1 }));
  const run = runScript([block.loop(cmd.breakLoop(), block.loop(add(3)), add(2), leave), cmd.label({ label: 1 })]);
  expect(run.variables(2, 3)).toEqual([3, 0]);
});

test('a jump goes to the first label of its number, and one without a label does nothing', () => {
  const label = cmd.label({ label: 7 });
  expect(
    runScript([
      cmd.jumpToLabel({ label: 9 }),
      mark(1),
      cmd.jumpToLabel({ label: 7 }),
      mark(2),
      label,
      mark(3),
      label,
    ]).variable(1),
  ).toBe(13);
});

test('comments spend steps, so a jump to itself ends the turn instead of hanging', () => {
  const lap = [
    cmd.label({ label: 1 }),
    cmd.comment({ text: 'a' }),
    cmd.commentLine({ text: 'b' }),
    add(1),
    cmd.jumpToLabel({ label: 1 }),
  ];
  expect(runScript(lap).variable(1)).toBe(2000);
});

test('a wait takes six ticks a tenth', () => {
  expect(runScript([wait(3), add(1)]).until((run) => run.variable(1))).toBe(18);
});

test('only 2003 can wait for the action key', () => {
  const steps = [cmd.wait({ tenths: 0, untilKey: true }), add(1)];
  const run = runScript(steps).ticks(30);
  expect([run.variable(1), run.press('confirm').variable(1)]).toEqual([0, 1]);
  expect(runScript(steps, { edition: 'later2000' }).ticks(1).variable(1)).toBe(1);
});

test('ending a called event goes back to its caller', () => {
  const run = runScript([mark(1), callCommon(1), mark(3)], {
    commonEvents: [{ run: [mark(2), cmd.exitEvent(), mark(9)] }],
  });
  expect(run.variable(1)).toBe(123);
});

test('any page of a map event can be called, by number or through variables', () => {
  const steps = [
    cmd.callEvent({ target: { kind: 'mapEvent', id: 1, page: 2 } }),
    [set(5, 1), cmd.callEvent({ target: { kind: 'variables', event: 5, page: 5 } })],
  ];
  expect(runScript(steps, { events: [{ pages: [{ run: mark(1) }, { when: 9, run: mark(2) }] }] }).variable(1)).toBe(21);
});

test('"this event" reaches through a common event only in English 2003', () => {
  const spec = {
    events: [{ trigger: 'parallel', run: callCommon(1) } as const],
    commonEvents: [{ run: cmd.eraseEvent() }],
  };
  expect(start({ ...spec, edition: 'english2003' }).event(1).active).toBe(false);
  expect(start(spec).event(1).active).toBe(true);
});

describe('a broken script', () => {
  test('is stopped with a warning when it recurses for ever', () => {
    const run = runScript([callCommon(1), add(2)], { commonEvents: [{ run: [add(1), callCommon(1)] }] });
    expect(run.variables(1, 2)).toEqual([999, 0]);
    expect(run.texts('warning')).toEqual([
      'In common event 1, line 2: events call each other 1000 levels deep, so the script was stopped.',
    ]);
  });

  test.each([
    [callCommon(40), 'there is no common event 40'],
    [cmd.callEvent({ target: { kind: 'mapEvent', id: 1, page: 5 } }), 'event 1 has no page 5'],
    [cmd.moveEvent({ character: 77, moves: [] }), 'the map has no event 77'],
    [cmd.teleport({ map: 0 }), 'there is no map 0 to teleport to'],
    [cmd.erasePicture({ picture: -2 }), 'picture -2 is not between 1 and 4000'],
    [cmd.startBattle({ troop: 9 }), 'there is no troop 9'],
    [cmd.enterName({ actor: 9 }), 'there is no actor 9'],
  ])('names the map, event, page and line of a bad id, and goes on (%#)', (command, cause) => {
    const run = runScript([add(1), command, add(1)]);
    expect(run.texts('warning')).toEqual([`In map 1 "Map 1", event 1 "Event 1", page 1, line 2: ${cause}.`]);
    expect(run.variable(1)).toBe(2);
  });

  test('names the line that teleports to a missing map', () => {
    expect(() => runScript(cmd.teleport({ map: 8 }))).toThrow(
      'Map8 is missing (asked for by map 1 "Map 1", event 1 "Event 1", page 1, line 1)',
    );
  });

  test.each([
    [2, '場所移動が終わりなく繰り返されています（マップ 2「Map 2」、イベント 1「Event 1」、1 ページ、1 行目）。'],
    [8, '（参照元: マップ 2「Map 2」、イベント 1「Event 1」、1 ページ、1 行目）'],
  ])('words the place of a bad teleport to map %d in Japanese', (next, ending) => {
    const passOn = (map: number) => ({ events: [{ trigger: 'parallel', run: cmd.teleport({ map }) } as const] });
    let said = '';
    try {
      start({ ...passOn(2), maps: [passOn(next)] });
    } catch (error) {
      said = translate(wordingOf(error), 'ja');
    }
    expect(said).toContain(ending);
  });

  test('ends with an error when maps pass the party round for ever', () => {
    const passOn = (map: number) => ({ events: [{ trigger: 'parallel', run: cmd.teleport({ map }) } as const] });
    expect(() => start({ ...passOn(2), maps: [passOn(1)] })).toThrow(
      /event 1.*line 1: the party is teleported on and on/,
    );
  });

  test('skips commands of patched runtimes, and reads short parameter lists as zeros', () => {
    const raw = (code: number, parameters: number[]) => ({ code, indent: 0, string: '', parameters });
    expect(runScript([set(3, 5), raw(3001, [1, 2]), raw(10220, [0, 3]), add(1)]).variables(1, 3)).toEqual([1, 0]);
  });
});
