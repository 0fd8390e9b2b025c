// Times every command in each of its operand forms, and scripts shaped like real ones, and lists the slowest.
// It is bundled first, as the engine is: unbundled, each imported constant costs a call. An argument is a regular
// expression that picks forms and scripts by name.
import { attachProbe, type SchedulerName } from '../../engines/rm2k';
import { block, cmd, LAYOUTS, RecallLocation, Teleport, type Layout, type Steps } from '../../formats/commands';
import * as lcf from '../../formats/lcf';
import { start, type EventSpec, type ProjectSpec, type Run } from '../support/engine';
import { evaluate, loopOf, setText } from '../support/maniac';
import { add, set, turnOn } from '../support/scripts';
import { formsOf, RANGE_LENGTH } from './command-forms';
import { median, printHeadings, printRow } from './figures';

const SCHEDULERS: SchedulerName[] = ['rpg-rt', 'priority'];
/** Run without end, these stop the game. */
const TELEPORTS: string[] = [Teleport.name, RecallLocation.name];
const ROUNDS = 3;
const SLOWEST = 40;
const filter = new RegExp(process.argv[2] ?? '');

const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const forEver = (steps: Steps) => [cmd.label({ label: 99 }), many(20, () => steps), cmd.jumpToLabel({ label: 99 })];
const parallel = (run: Steps): EventSpec => ({ trigger: 'parallel', run });
const maniac = (steps: Steps): ProjectSpec => ({ patches: { maniac: 1 }, events: [parallel(forEver(steps))] });
const variable = (id: number) => ({ kind: 'variable', id }) as const;

const ITEMS = many(100, (index) => lcf.create(lcf.Item, { id: index + 1, type: (index % 5) + 1 }));

/** A party in its equipment, with a hundred kinds of item. */
function begin(spec: ProjectSpec, scheduler: SchedulerName): Run {
  const run = start({
    edition: 'english2003',
    scheduler,
    commonEvents: [{ run: cmd.comment() }],
    change(database) {
      database.items = ITEMS;
      database.system.party = [1, 2];
    },
    ...spec,
  });
  const { actors, party, variables } = run.state;
  for (const actor of actors) actor.equipped = [1, 2, 3, 4, 5];
  Object.assign(party, {
    itemIds: many(100, (at) => at + 1),
    itemCounts: many(100, () => 50),
    itemUsage: many(100, () => 0),
  });
  variables.fill(2, 1);
  return run;
}

/** The commands run in a tick, which a probe counts. */
function stepsOfTick(run: Run): number {
  let steps = 0;
  const ignore = () => {};
  const probe = { turnStarts: ignore, turnEnds: ignore, refreshStarts: ignore, refreshEnds: ignore };
  attachProbe(run.game, { ...probe, beforeCommand: () => ++steps < 0 });
  run.ticks(1);
  attachProbe(run.game, null);
  return steps;
}

/** The best of a few rounds, in processor time, which other programs disturb less than they do the clock. */
function nsPerTick(run: Run, ticks: number): number {
  const times = many(ROUNDS, () => {
    const before = process.cpuUsage();
    run.ticks(ticks).game.out.length = 0;
    const { user, system } = process.cpuUsage(before);
    return ((user + system) * 1000) / ticks;
  });
  return Math.min(...times);
}

/** A command with the lines that the editor would write after it. */
function inPlace(layout: Layout, value: object): Steps {
  const command = layout.encode(value as never);
  if (layout.name === 'if') return [command, cmd.endIf()];
  if (layout.name === 'endLoop') return block.loop();
  if (layout.name === 'breakLoop') return block.loop(command);
  if (layout.name === 'else') return block.if({ kind: 'switch', id: 1, is: 'on' }, [], []);
  return command;
}

/** A game for each scheduler, if the script spends its whole budget on every tick. */
function busyRuns(events: EventSpec[]): Run[] | undefined {
  const runs = SCHEDULERS.map((scheduler) => begin({ events }, scheduler).ticks(1));
  for (const { game } of runs) game.out.length = 0;
  const isBusy = (run: Run) =>
    run.scene() === 'map' && (run.event(1).thread?.steps ?? 0) >= run.game.content.rules.stepBudget;
  return runs.every(isBusy) ? runs : undefined;
}

function timeCommands(): void {
  const forms = LAYOUTS.flatMap((layout) =>
    formsOf(layout.fields).map(({ words, value }) => ({
      command: layout.name,
      name: [layout.name, ...words].join(' '),
      events: [
        parallel(forEver(inPlace(layout, value))),
        { run: cmd.comment(), pages: many(2, () => ({ run: cmd.comment() })) },
      ],
    })),
  ).filter(({ name }) => filter.test(name));
  // All of them run before any is timed, so that V8 cannot specialise the interpreter to one.
  const ready = forms.flatMap(({ events, ...form }) => {
    const runs = TELEPORTS.includes(form.command) ? undefined : busyRuns(events);
    return runs ? [{ ...form, runs }] : [];
  });
  const timed = ready.map((form) => ({
    ...form,
    ns: form.runs.map((run) => nsPerTick(run, 1) / run.game.content.rules.stepBudget),
  }));
  if (timed.length === 0) return;
  timed.sort((a, b) => Math.min(...b.ns) - Math.min(...a.ns));

  const listed = process.argv[2]
    ? timed
    : timed.filter((form, at) => timed.findIndex(({ command }) => command === form.command) === at);
  printHeadings(
    `The slowest form of each command (ranges of ${RANGE_LENGTH})`,
    ...SCHEDULERS.map((name) => `ns a step, ${name}`),
  );
  for (const { name, ns } of listed.slice(0, SLOWEST)) printRow(name, ...ns.map((time) => time.toFixed(1)));
  console.log(
    `\n${timed.length} forms, with a median of ${median(timed.map(({ ns }) => ns[0])).toFixed(1)} ns a step.`,
  );
  const untimed = new Set(
    forms.map(({ command }) => command).filter((name) => !timed.some(({ command }) => command === name)),
  );
  console.log(`Not timed, as they end the turn or leave the map: ${[...untimed].join(', ') || 'none'}.\n`);
}

const LONG_RANGE = { kind: 'range', from: 101, to: 1100 } as const;
const watcher = (id: number): EventSpec => ({
  pages: many(4, (page) => ({
    needs: { flags: { variable: page > 0 }, variableId: id, variableValue: page * 50, compareOperator: 1 },
  })),
});

/** Runs until V8 has had the time to optimise what the game uses. */
function warmed(run: Run): Run {
  const before = process.cpuUsage();
  for (let tick = 0; tick < 20 || process.cpuUsage(before).user < 60_000; tick++) run.ticks(1).game.out.length = 0;
  return run;
}

function timeRanges(): void {
  const operands = { constant: 7, variable: variable(1), random: { kind: 'random', min: 1, max: 9 } as const };
  const commands = [
    ...(['set', 'add', 'subtract', 'multiply', 'divide', 'modulo'] as const).flatMap((operation) =>
      Object.entries(operands).map(
        ([kind, value]) => [`${operation} ${kind}`, cmd.setVariable({ target: LONG_RANGE, operation, value })] as const,
      ),
    ),
    ...(['on', 'toggle'] as const).map((to) => [`switches ${to}`, cmd.setSwitch({ target: LONG_RANGE, to })] as const),
  ].filter(([name]) => filter.test(`ranges ${name}`));
  if (commands.length === 0) return;
  printHeadings('Ranges of 1,000', 'ns an id', 'With 20 of them watched');
  for (const [name, command] of commands) {
    const times = [0, 20].map((watched) => {
      const events = [parallel(many(200, () => command)), ...many(watched, (at) => watcher(101 + at * 50))];
      return nsPerTick(warmed(begin({ events }, 'rpg-rt')), 10) / 200 / 1000;
    });
    printRow(name, ...times.map((time) => time.toFixed(2)));
  }
  console.log();
}

const position = (target: number, id: number | 'hero' | 'thisEvent', stat: 'x' | 'y') =>
  cmd.setVariable({ target, value: { kind: 'character', id, stat } });
const equals = (id: number, value: number, then: Steps, otherwise?: Steps) =>
  block.if({ kind: 'variable', id, is: '==', value }, then, otherwise);
const onLargeMap = (events: EventSpec[]): ProjectSpec => ({ width: 500, height: 500, events });
const needsItem = (itemId: number): EventSpec => ({ pages: [{}, { needs: { flags: { item: true }, itemId } }] });

const SCRIPTS: Record<string, () => ProjectSpec> = {
  'A menu: keys, item counts, and digits as pictures': () => ({
    events: [
      parallel(
        many(200, (row) => [
          cmd.keyInput({ variable: 1, confirm: true }),
          cmd.setVariable({ target: 2, value: { kind: 'item', id: (row % 100) + 1, stat: 'held' } }),
          cmd.setVariable({ target: 3, value: { kind: 'actor', id: 1, stat: 'attack' } }),
          cmd.setVariable({ target: 2, operation: 'modulo', value: 10 }),
          many(10, (digit) => equals(2, digit, cmd.showPicture({ picture: (row % 20) + 1, file: `Digit${digit}` }))),
        ]),
      ),
    ],
  }),
  'An action battle: 300 short parallels on a large map': () =>
    onLargeMap(
      many(300, () =>
        parallel([
          [position(1, 'thisEvent', 'x'), position(2, 'thisEvent', 'y'), position(3, 'hero', 'x')],
          cmd.setVariable({ target: 3, operation: 'subtract', value: variable(1) }),
          cmd.storeEventId({ at: { kind: 'variables', x: 1, y: 2 }, variable: 4 }),
          cmd.setVariable({ target: 5, value: { kind: 'random', min: 0, max: 99 } }),
          equals(5, 0, cmd.changeHp({ actors: 1, amount: 1 })),
        ]),
      ),
    ),
  '1,000 parallels of two commands': () => onLargeMap(many(1000, () => parallel([add(1), add(2)]))),
  'Deep branches over long bodies': () => {
    const nest = (depth: number): Steps =>
      depth
        ? equals(
            1,
            -depth,
            many(200, () => add(2)),
            nest(depth - 1),
          )
        : add(3);
    return { events: [parallel(forEver(nest(12)))] };
  },
  'Maniac: (v[1] * 3 + v[2]) % 1000, in four stock commands': () =>
    maniac([
      cmd.setVariable({ target: 3, value: variable(1) }),
      cmd.setVariable({ target: 3, operation: 'multiply', value: 3 }),
      cmd.setVariable({ target: 3, operation: 'add', value: variable(2) }),
      cmd.setVariable({ target: 3, operation: 'modulo', value: 1000 }),
    ]),
  'Maniac: the same as one expression': () => maniac(evaluate('(v[1] * 3 + v[2]) % 1000', 3)),
  'Maniac: the same as an assignment': () => maniac(evaluate('v[3] = (v[1] * 3 + v[2]) % 1000')),
  'Maniac: a counted loop': () =>
    maniac(loopOf(cmd.maniacLoop({ repeat: { kind: 'times', count: 100 }, indexVariable: 1 }), add(2))),
  'Maniac: setting a string': () => maniac(setText(1, 'Text')),
  '500 events that watch one counter': () =>
    onLargeMap([parallel([set(1, 0), many(199, () => add(1))]), ...many(500, () => watcher(1))]),
  '500 events that watch one switch': () =>
    onLargeMap([
      parallel(many(20, () => cmd.setSwitch({ target: 1, to: 'toggle' }))),
      ...many(500, () => ({ pages: [{}, { when: 1 }] })),
    ]),
  '500 events that watch items': () =>
    onLargeMap([
      parallel(
        many(20, () => [
          cmd.changeItems({ item: 7, amount: 1 }),
          cmd.changeItems({ item: 7, operation: 'remove', amount: 1 }),
          turnOn(1),
        ]),
      ),
      { when: 1 },
      ...many(500, (at) => needsItem((at % 100) + 1)),
    ]),
};

function timeScripts(): void {
  const scripts = Object.entries(SCRIPTS).filter(([name]) => filter.test(`scripts ${name}`));
  if (scripts.length === 0) return;
  printHeadings('Scripts, with the rest of their tick', ...SCHEDULERS.map((name) => `ns a step, ${name}`));
  for (const [name, spec] of scripts) {
    const runs = SCHEDULERS.map((scheduler) => warmed(begin(spec(), scheduler)));
    printRow(name, ...runs.map((run) => (nsPerTick(run, 20) / stepsOfTick(run)).toFixed(1)));
  }
}

timeCommands();
timeRanges();
timeScripts();
