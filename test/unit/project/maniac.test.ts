import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFlow } from '../../../main/check/flow-rules';
import { Findings } from '../../../main/check/survey';
import { surveyEngineGame } from '../../../main/kinds/rm2k/check';
import { declareWhatIsNotDetected } from '../../../main/kinds/rm2k/convert/ini-editing';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { mapIdsOnDisk } from '../../../main/kinds/rm2k/project';
import { gameFolderSlots } from '../../../main/kinds/rm2k/slot-store';
import { scenarioFiles } from '../../support/save-scenario';
import { tempFolder, writeFiles } from '../../support/temp-folder';

function findingsIn(...scripts: object[][]): string[] {
  const folder = tempFolder();
  cpSync(join(import.meta.dirname, '../../fixtures/maniac-v1/game'), folder, { recursive: true });
  const events = scripts.map((eventCommands) => ({ pages: [{ eventCommands }] }));
  const survey = surveyEngineGame(
    openRm2kProject(writeFiles(folder, { 'data/Map0001.json': JSON.stringify({ events }) })),
  );
  const flow = new Findings();
  checkFlow(survey, flow);
  return [...survey.findings, ...flow.list()].map(
    ({ message, places }) => `${places.map(({ event }) => event)}: ${message}`,
  );
}

test('check knows which loops end, and which patterns and names will be refused', () => {
  const count = { do: 'maniacSetVariable', target: 1, operation: 'xor', value: 1 };
  expect(
    findingsIn(
      [{ do: 'maniacLoop', repeat: { times: 9 }, body: [count] }],
      [{ do: 'maniacLoop', repeat: 'forever', body: [count] }],
      [{ do: 'setString', target: 1, operation: { regexFind: { text: 'a(', position: 1 } } }],
      [{ do: 'setString', target: 1, operation: { writeFile: { name: '../../x' } } }],
      [{ code: 3020, parameters: [0, 1, 0, 99] }],
    ),
  ).toEqual([
    '3: "a(" is not a regular expression that Koma can run',
    '4: a game may not write a file named "Text/../../x.txt"',
    '5: setString has an operand that Koma does not know',
    '2: it never waits and has no way out, so it uses up every tick',
  ]);
});

test('check names the commands whose stored form is not published', () => {
  const lines = [{ code: 12210, parameters: [7, 0, 1] }, { code: 3030 }, { code: 3032 }, { code: 3033 }];
  expect(findingsIn(...lines.map((line) => [line])).slice(0, 4)).toEqual(
    ['for-each loop', 'JavaScript command', 'screen zoom', 'console command'].map(
      (feature, place) =>
        `${place + 1}: Koma cannot run the Maniac patch's ${feature}, whose stored form is not published`,
    ),
  );
});

test('maps and saves are found in folders of their own', () => {
  const { database, tree, map } = scenarioFiles();
  const project = openRm2kProject(
    tempFolder({ 'RPG_RT.ldb': database, 'map/RPG_RT.lmt': tree, 'map/Map0001.lmu': map, 'savedata/Save02.lsd': '' }),
  );
  expect(project.readData({ kind: 'tree' }).name).toBe('map/RPG_RT.lmt');
  expect([mapIdsOnDisk(project), gameFolderSlots(project.files).map(({ slot }) => slot)]).toEqual([[1], [2]]);
});

test('a copy without the files that gave its patches away declares them', () => {
  const { database, tree } = scenarioFiles();
  const folder = tempFolder({ 'RPG_RT.ldb': database, 'RPG_RT.lmt': tree });
  const patches = { maniac: 210414, maniacPf: 1 };
  declareWhatIsNotDetected(folder, { ...openRm2kProject(folder).description, patches });
  expect(openRm2kProject(folder).description.patches).toEqual(patches);
});

test('check knows that a picture waits for nothing, and that a wait for a click does', () => {
  const forever = (step: object): object[] => [{ do: 'maniacLoop', repeat: 'forever', body: [step] }];
  expect(
    findingsIn(
      forever({ do: 'showTextPicture', picture: 1, text: 'Hi' }),
      forever({ do: 'maniacKeyInput', variable: 1, wait: true, leftButton: true }),
    ),
  ).toEqual(['1: it never waits and has no way out, so it uses up every tick']);
});

test('a font that a script names is found in its style, and no other stands in for it', () => {
  const { database, tree } = scenarioFiles();
  const fonts = { 'Font/a-bold.ttf': '', 'Font/A-Regular.ttf': '', 'Font/B.otf': '' };
  const project = openRm2kProject(tempFolder({ 'RPG_RT.ldb': database, 'RPG_RT.lmt': tree, ...fonts }));
  expect(['A-Bold', 'A', 'B-Bold', 'C'].map((name) => project.findAsset('Font', name)?.path)).toEqual([
    ...Object.keys(fonts),
    undefined,
  ]);
});
