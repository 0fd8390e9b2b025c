import { expect, test } from 'vitest';
import { attachProbe, createGame, step, type Probe } from '../../../engines/rm2k';
import { cmd } from '../../../formats/commands';
import { projectWith, start, type ProjectSpec } from '../../support/engine';
import { add, mark, runScript, turnOn, wait } from '../../support/scripts';

test('a step asks for the map it lacks, and takes no time over it', () => {
  const project = projectWith();
  const game = createGame(project.content, { start: { kind: 'newGame' } });
  const need = { kind: 'map', id: 1, askedBy: { code: 'place.start' } } as const;
  expect([step(game, 0), step(game, 0)]).toEqual([need, need]);
  project.supply(need);
  expect(step(game, 0)).toBeUndefined();
  expect([game.state.map.id, game.state.updates, game.state.transition.tick]).toEqual([1, 0, 0]);
});

test('a snapshot taken inside a called event, on another map, resumes where it stopped', () => {
  const spec: ProjectSpec = { commonEvents: [{ run: [wait(1), add(1, 5)] }], maps: [{}] };
  const steps = [cmd.teleport({ map: 2 }), cmd.callEvent({ target: { kind: 'commonEvent', id: 1 } }), add(1, 100)];
  const original = runScript(steps, spec).ticks(2);
  expect(original.variable(1)).toBe(0);

  const restored = runScript(steps, spec).ticks(50).restoredFrom(original);

  expect(restored.ticks(10).variable(1)).toBe(105);
  expect(restored.state).toEqual(original.ticks(10).state);
});

test.each(['priority', 'rpg-rt'] as const)('under %s, halting before every command changes nothing', (scheduler) => {
  const spec: ProjectSpec = {
    scheduler,
    events: [
      { trigger: 'parallel', run: [mark(1), wait(0), turnOn(1)] },
      { trigger: 'autorun', when: 1, run: mark(2), moveType: 1 },
    ],
    commonEvents: [{ trigger: 'parallel', run: mark(3) }],
  };
  const [plain, probed] = [start(spec), start(spec)];
  const written: string[] = [];
  let halts = 0;
  const ignore = () => undefined;
  const probe: Probe = {
    turnStarts: ignore,
    turnEnds: ignore,
    refreshStarts: ignore,
    refreshEnds: ignore,
    beforeCommand: () => halts++ % 2 === 0,
    wrote: (kind, id) => void written.push(`${kind} ${id}`),
  };
  attachProbe(probed.game, probe);

  expect(step(probed.game, 0)).toEqual({ kind: 'halted' });
  probed.ticks(3);
  plain.ticks(3);

  expect(probed.variable(1)).toBe(plain.variable(1));
  expect(probed.state.map).toMatchObject({ events: plain.state.map.events.map(({ x, y, page }) => ({ x, y, page })) });
  expect(new Set(written)).toEqual(new Set(['variable 1', 'switch 1']));
});
