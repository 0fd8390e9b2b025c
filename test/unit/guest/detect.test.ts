import { expect, test } from 'vitest';
import { detectGuest } from '../../../engines/mvmz/detect';
import { findNativePowers } from '../../../engines/mvmz/native-powers';
import { filesOf } from './scratch';

const system = '\ufeff{"gameTitle": "Tides", "title1Name": "Sea", "locale": "ja_JP"}';

test('a deployed MV game is found under www, whatever the case', () => {
  const files = filesOf({
    'package.json': '{"name": "", "main": "www/index.html?x",}',
    'WWW/Index.html': '',
    'WWW/js/rpg_core.js': 'Utils.RPGMAKER_VERSION = "1.6.1";',
    'WWW/data/system.json': system,
  });
  expect(detectGuest(files)).toEqual({
    engine: 'MV',
    version: '1.6.1',
    title: 'Tides',
    pageTitle: '',
    locale: 'ja_JP',
    page: 'www/index.html',
    contentDir: 'www',
    titleImage: 'www/img/titles1/Sea.png',
  });
});

test.each([
  ['both cores', { 'js/rpg_core.js': '', 'js/rmmz_core.js': '' }, 'MZ'],
  ['both cores and MV’s page', { 'js/rpg_core.js': '', 'js/rmmz_core.js': '', 'index.html': 'js/rpg_core.js' }, 'MV'],
  ['bundled scripts', { 'data/System.json': '{"gameTitle": "", "advanced": {}}', 'data/MapInfos.json': '[]' }, 'MZ'],
  ['a manifest that is junk', { 'package.json': '['.repeat(100_000), 'js/rpg_core.js': '' }, 'MV'],
  ['no engine', { 'js/app.js': '' }, undefined],
])('a game with %s', (_name, files, engine) => {
  expect(detectGuest(filesOf({ 'index.html': '', ...files }))?.engine).toBe(engine);
});

test('a game whose data is scrambled takes its title from its page', () => {
  const files = filesOf({
    'index.html': '<title> Veil </title>',
    'js/rmmz_core.js': '',
    'data/System.json': 'U2FsdGVk',
  });
  expect(detectGuest(files)?.title).toBe('Veil');
});

test('native powers are listed once each, with their line, and not from comments', () => {
  const source = [
    "// require('net')",
    "require('fs');",
    'require("child_process");',
    "require('./lib/greenworks'); require('child_process')",
  ];
  expect(findNativePowers(source.join('\n'))).toEqual([
    { module: 'child_process', power: 'running other programs', line: 3 },
    { module: './lib/greenworks', power: 'Steam', line: 4 },
  ]);
});
