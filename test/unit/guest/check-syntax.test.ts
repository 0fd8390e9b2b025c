import { expect, test } from 'vitest';
import { check } from '../../../main/check';
import { describePlace } from '../../../main/check/report';
import { openProject } from '../../../main/project';
import { command, makeGuestGame, type GuestGame } from '../../support/guest-games';
import { tempFolder } from '../../support/temp-folder';

const more = (source: string) => ({ code: 655, parameters: [source] });
const condition = (source: string) => ({ code: 111, parameters: [12, source] });
const operand = (source: string) => ({ code: 122, parameters: [1, 1, 0, 4, source] });
const route = (source: string) => ({ code: 205, parameters: [0, { list: [{ code: 45, parameters: [source] }] }] });

async function syntaxErrors(game: Omit<GuestGame, 'engine'>): Promise<string[]> {
  const findings = check(await openProject(makeGuestGame(tempFolder(), { engine: 'mz', ...game })).survey());
  return findings
    .filter(({ kind }) => kind === 'syntax-error')
    .map(({ severity, message, places }) => `${severity} at ${places.map(describePlace)}: ${message.split(':')[0]}`)
    .sort();
}

test('a syntax error is named with its place, wherever JavaScript can stand', async () => {
  const list = [command.script('if (a) {'), more('b(;'), more('}'), condition('a ==='), operand('1 +'), route('jump(')];
  const plugins = { Quests: '// Quests\nfunction later() {\n  var = 1;\n}' };
  expect(await syntaxErrors({ plugins, events: [{ name: 'Door', list }] })).toEqual([
    'error at js/plugins/Quests.js, line 3: Quests.js',
    'error at map 1, event 1 "Door", page 1, line 2: Script',
    'error at map 1, event 1 "Door", page 1, line 4: The script of a condition',
    'error at map 1, event 1 "Door", page 1, line 5: The script of a variable’s operand',
    'error at map 1, event 1 "Door", page 1, line 6: The script of a move route',
  ]);
});

test('what a browser takes, what is skipped and what is switched off raise no alarm, and nothing is run', async () => {
  const skipped = [
    { code: 109, parameters: [] },
    { ...command.script('(('), indent: 1 },
  ];
  const list = [command.script('with (a) { // open'), more('b ??= 010 }'), condition(''), ...skipped];
  const files = {
    'js/plugins.js': 'var $plugins = [{"name":"Wide","status":true},{"name":"Off","status":false}];',
    'js/plugins/Wide.js': Buffer.from('\ufeffglobalThis.hasRun = true; if (0) f() = 1;', 'utf16le'),
    'js/plugins/Off.js': '((',
  };
  expect(await syntaxErrors({ files, commonEvents: [{ name: 'Fine', list }] })).toEqual([]);
  expect('hasRun' in globalThis).toBe(false);
});

test('where a plugin runs the scripts, a route is left alone and the rest is a warning', async () => {
  const plugins = { Routes: 'Game_Character.prototype.processMoveCommand = Game_Interpreter.prototype.command355;' };
  const list = [route('Move To: 3, 4'), command.script('((')];
  expect(await syntaxErrors({ plugins, commonEvents: [{ name: 'Walk', list }] })).toEqual([
    'warning at common event 1 "Walk", line 2: Script',
  ]);
});
