import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encrypt, parseKey } from '../../../engines/mvmz/encryption';
import { check } from '../../../main/check';
import { checkFlow } from '../../../main/check/flow-rules';
import { Findings, idUse, type Script, type SurveyedLine, type Survey } from '../../../main/check/survey';
import { openProject } from '../../../main/project';
import { makeGuestGame } from '../../support/guest-games';
import { lcfGame, pngOfWidth } from '../../support/lcf-game';
import { tempFolder } from '../../support/temp-folder';

const WHOLE = pngOfWidth(64);
/** The signature and header, then the end marker. */
const NO_DATA = Uint8Array.of(...WHOLE.subarray(0, 33), ...WHOLE.subarray(-12));
const DAMAGED = { 'no image data': NO_DATA, 'half of its data': WHOLE.subarray(0, 46), 'no bytes': new Uint8Array(0) };

async function damagedImages(game: string): Promise<string[]> {
  const findings = check(await openProject(game).survey()).filter(({ kind }) => kind === 'damaged-image');
  return findings.map(({ severity, message }) => `${severity} ${message.split(':')[0]}`);
}

test.each(Object.entries(DAMAGED))('an image with %s is an error, encrypted or not', async (_, bytes) => {
  const engineGame = (image: Uint8Array) =>
    tempFolder({ ...lcfGame({ system: { titleName: 'Sky' } }), 'Title/Sky.png': image });
  expect([await damagedImages(engineGame(bytes)), await damagedImages(engineGame(WHOLE))]).toEqual([
    ['error Title/Sky.png'],
    [],
  ]);

  const encryptionKey = 'ab'.repeat(16);
  const files = {
    'img/titles1/Sky.png_': encrypt(bytes, parseKey(encryptionKey)),
    'img/titles2/Frame.png_': encrypt(WHOLE, parseKey(encryptionKey)),
  };
  const system = { title1Name: 'Sky', title2Name: 'Frame', encryptionKey };
  expect(await damagedImages(makeGuestGame(tempFolder(), { engine: 'mz', system, files }))).toEqual([
    'error img/titles1/Sky.png_',
  ]);
});

test('converting names a file that lies too deep', async () => {
  const game = tempFolder({ ...lcfGame(), [`${'d/'.repeat(33)}note.txt`]: 'x' });
  await expect(openProject(game).convert!(join(tempFolder(), 'out'), undefined)).rejects.toThrow(
    /^d\/d\/.* is more than 32 levels deep/,
  );
});

const step = (role?: SurveyedLine['role'], indent = 0, fields: Partial<SurveyedLine> = {}): SurveyedLine => ({
  role,
  indent,
  uses: [],
  label: '1',
  ...fields,
});
const scriptOf = (key: string, steps: SurveyedLine[], fields: Partial<Script> = {}): Script => ({
  key,
  steps,
  place: { file: key },
  describeLine: () => '',
  ...fields,
});

function flowFindings(scripts: Script[]): string[] {
  const findings = new Findings();
  checkFlow({ scripts } as unknown as Survey, findings);
  return findings.list().flatMap(({ message, places }) => places.map(({ file }) => `${file}: ${message.slice(0, 14)}`));
}

test('a backward jump is judged by what lies between it and its label, calls included', () => {
  const jumps = (key: string, indent: number, ...body: SurveyedLine[]) =>
    scriptOf(key, [step('wait'), step('label'), ...body, step('jump', indent), step('wait')]);
  expect(
    flowFindings([
      jumps('spins', 0, step(), step()),
      jumps('watches', 1, step('poll')),
      jumps('counts', 1, step('change')),
      jumps('waits', 0, step(), step(), step(undefined, 0, { calls: 'outer' })),
      scriptOf('outer', [step(undefined, 0, { calls: 'inner' })]),
      scriptOf('inner', [step(undefined, 0, { calls: 'outer' }), step('wait')]),
    ]),
  ).toEqual(['spins: it never waits', 'watches: it watches for']);
});

test('an autorun is ended by a parallel event of its own map only', () => {
  const autorun = (map: number) =>
    scriptOf(`map ${map}`, [step()], {
      place: { file: `map ${map}`, map },
      trigger: 'autorun',
      stopConditions: [{ to: 'switch', id: 3, value: false }],
    });
  const parallel = (map: number, value: boolean) =>
    scriptOf(`p${map}`, [step(undefined, 0, { uses: [{ ...idUse('switch', 3, 'write'), value }] })], {
      place: { file: '', map },
      trigger: 'parallel',
    });
  expect(flowFindings([autorun(1), parallel(1, false), autorun(2), parallel(2, true)])).toEqual([
    'map 2: nothing erases',
  ]);
});

test('the rules read each line a fixed number of times, however many jumps span it', () => {
  const readsFor = (jumps: number) => {
    let reads = 0;
    const steps = [step('label'), ...Array.from({ length: jumps }, () => step('jump', 1))];
    flowFindings([
      scriptOf(
        'a',
        steps.map((line) => new Proxy(line, { get: (target, key) => (reads++, Reflect.get(target, key)) })),
      ),
    ]);
    return reads;
  };
  expect(readsFor(2000) / readsFor(200)).toBeCloseTo(10, 0);
});
