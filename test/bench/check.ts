// How the time of `koma check`'s rules of flow grows with ten times the jumps, loops, calls or autoruns.
import { checkFlow } from '../../main/check/flow-rules';
import { Findings, idUse, type Script, type SurveyedLine, type Survey } from '../../main/check/survey';

const SIZE = 2000;
const ROUNDS = 5;

const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const step = (fields: Partial<SurveyedLine>): SurveyedLine => ({ indent: 0, uses: [], ...fields });
const scriptOf = (key: string, steps: SurveyedLine[], fields: Partial<Script> = {}): Script => ({
  key,
  steps,
  place: { file: '' },
  describeLine: () => '',
  ...fields,
});

const WORKLOADS: Record<string, (size: number) => Script[]> = {
  'Backward jumps': (size) => [
    scriptOf('a', [
      step({ role: 'label', label: '1' }),
      ...many(size, () => step({ role: 'jump', label: '1', indent: 1 })),
    ]),
  ],
  'Nested loops': (size) => [
    scriptOf('a', [
      ...many(size, (indent) => step({ role: 'loop', indent })),
      ...many(size, (indent) => step({ role: 'endLoop', indent })).reverse(),
    ]),
  ],
  'Loops that call one long script': (size) => [
    scriptOf(
      'long',
      many(size, () => step({})),
    ),
    scriptOf(
      'a',
      many(size, () => [step({ role: 'loop' }), step({ calls: 'long', indent: 1 }), step({ role: 'endLoop' })]).flat(),
    ),
  ],
  'Autoruns beside parallel events': (size) =>
    many(size, (id) => [
      scriptOf(`a${id}`, [step({})], { trigger: 'autorun', stopConditions: [{ to: 'switch', id }] }),
      scriptOf(`p${id}`, [step({ uses: [idUse('variable', id, 'write')] })], { trigger: 'parallel' }),
    ]).flat(),
};

/** The least processor time of `times` checks, for each. */
function cpuMs(scripts: Script[], times: number): number {
  const rounds = many(ROUNDS, () => {
    const before = process.cpuUsage();
    many(times, () => checkFlow({ scripts } as unknown as Survey, new Findings()));
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / times;
  });
  return Math.min(...rounds);
}

console.log(`| Workload | ms for ${SIZE} | Time at ten times |\n| --- | --- | --- |`);
for (const [name, scripts] of Object.entries(WORKLOADS)) {
  const [small, large] = [cpuMs(scripts(SIZE), 10), cpuMs(scripts(SIZE * 10), 1)];
  console.log(`| ${name} | ${small.toFixed(1)} | ${(large / small).toFixed(1)}x |`);
}
