import Ajv from 'ajv';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { block, cmd, LAYOUTS, script } from '../../../formats/commands';
import { jsonSchemas, readEntry, readJsonDatabase, readJsonMap, readJsonTree } from '../../../formats/json';
import { writeJsonMap } from '../../../formats/json/documents';
import { create, EventPage, MapData, MapEvent, readDatabase, readMap, readMapTree } from '../../../formats/lcf';
import { commandReference } from '../../../scripts/command-reference';

const settings = readEntry('{ "koma": 1, "title": "Test" }', 'game.koma');
const mapText = (commands) => `{ "events": [{ "pages": [{ "eventCommands": [\n${commands}\n] }] }] }`;
const commandsOf = (text) => readJsonMap(text, 'map.json', settings).events[0].pages[0].eventCommands;
const fixture = (path) => readFileSync(`test/fixtures/project-v1/${path}`);

function written(eventCommands) {
  const events = [create(MapEvent, { id: 1, pages: [create(EventPage, { id: 1, eventCommands })] })];
  return writeJsonMap(create(MapData, { events }), settings);
}

describe('the kept project of format 1, which uses every field, command and name', () => {
  const kept = readEntry(fixture('json/game.koma'), 'game.koma');

  test('still means what its LCF twin does', () => {
    expect(kept).toEqual({
      title: 'Every field',
      version: '1.2.3',
      scheduler: 'rpg-rt',
      edition: { engine: 2003, updated: true, english: true },
      codePage: 65001,
    });
    expect(readJsonDatabase(fixture('json/data/database.json'), '', kept)).toEqual(
      readDatabase(fixture('lcf/RPG_RT.ldb'), { codePage: 65001 }),
    );
    expect(readJsonTree(fixture('json/data/tree.json'), '', kept)).toEqual(
      readMapTree(fixture('lcf/RPG_RT.lmt'), { codePage: 65001 }),
    );
    expect(readJsonMap(fixture('json/data/Map0001.json'), '', kept)).toEqual(
      readMap(fixture('lcf/Map0001.lmu'), { codePage: 65001 }),
    );
  });

  test.each([
    ['project', 'game.koma'],
    ['database', 'data/database.json'],
    ['tree', 'data/tree.json'],
    ['map', 'data/Map0001.json'],
  ])('passes the %s schema, which refuses a misspelling', (kind, path) => {
    const ajv = new Ajv({ strict: false, code: { optimize: false } });
    const validate = ajv.compile(JSON.parse(jsonSchemas().get(`${kind}.schema.json`)));
    const text = String(fixture(`json/${path}`));
    validate(JSON.parse(text));
    expect(validate.errors).toBeNull();
    expect(validate(JSON.parse(text.replace(/"(tenths|partyX|title)"/, '"misspelt"')))).toBe(false);
  });
});

test('the schemas and the command reference in the repository are up to date (npm run format-docs)', () => {
  for (const [name, text] of jsonSchemas())
    expect(JSON.parse(readFileSync(`schema/${name}`, 'utf8'))).toEqual(JSON.parse(text));
  expect(readFileSync('docs/commands.md', 'utf8')).toBe(commandReference());
});

describe('writing by hand', () => {
  test('nested scripts become indents and markers', () => {
    const text = mapText(`
      // A comment, and trailing commas.
      { "do": "showMessage", "text": "Two\\nlines" },
      { "do": "showChoices", "cancelled": [], "options": [
        { "text": "Pay", "then": [{ "do": "changeGold", "operation": "remove", "amount": { "variable": 2 } }] },
      ] },
      { "do": "if", "condition": { "variable": 1, "is": ">", "value": 3 }, "else": [{ "do": "eraseEvent" }] },`);
    expect(commandsOf(text)).toEqual(
      script(
        block.say('Two', 'lines'),
        block.choices([['Pay', cmd.changeGold({ operation: 'remove', amount: { kind: 'variable', id: 2 } })]], []),
        block.if({ kind: 'variable', id: 1, is: '>', value: 3 }, [], cmd.eraseEvent()),
      ),
    );
  });

  test('what is left out is filled in', () => {
    const map = readJsonMap(
      '{ "events": [{ "id": 4, "pages": [{}, { "condition": { "switchAId": 1 } }] }] }',
      '',
      settings,
    );
    expect(map.upperLayer).toEqual(new Array(300).fill(10000));
    expect(map.events[0].pages).toMatchObject([
      { id: 1, moveType: 0, condition: { flags: { switchA: false } } },
      { id: 2, condition: { flags: { switchA: true, switchB: false } } },
    ]);
    const database = readJsonDatabase(
      '{ "switches": [{ "id": 3, "name": "Door" }], "system": { "titleMusic": "Air" } }',
      '',
      settings,
    );
    expect(database.switches.map(({ id, name }) => id + name)).toEqual(['1', '2', '3Door']);
    expect(database.system).toMatchObject({ ldbId: 2003, titleMusic: { name: 'Air', volume: 100 } });
    expect(readJsonTree('{ "start": {}, "maps": [{ "id": 2 }] }', '', settings).treeOrder).toEqual([0, 2]);
  });

  test('UTF-16 with CRLF is read', () => {
    const bytes = Buffer.from('\ufeff{\r\n"koma": 1, "title": "村", "edition": 2000 }', 'utf16le');
    expect(readEntry(bytes, '')).toMatchObject({ title: '村', edition: { engine: 2000 } });
  });

  test.each([
    ['{ "do": "showMesage" }', '"do": "showMesage" is not known here; did you mean "showMessage"?'],
    ['{ "do": "wait", "tenth": 1 }', '"tenth": there is no such field here; did you mean "tenths"?'],
    ['{ "do": "wait", "tenths": 0.5 }', '"tenths": expected a whole number, found 0.5'],
    ['{ "do": "wait", "constructor": 1 }', '"constructor": there is no such field here'],
    ['{ "do": "teleport", "x": 1 }', '"eventCommands": "map" is missing'],
    ['{ "do": "setSwitch", "target": 1, "to": true }', '"to": true is not known here; use one of on, off, toggle'],
    ['{ "do": "else" }', '"eventCommands": "else" is written as part of the command it belongs to'],
    ['{ "do": "showChoices", "options": [] }', '"options": there must be from 1 to 4, not 0'],
    ['{ "do": "moveEvent", "moves": ["switchOn"] }', '"moves": "switchOn" needs a value'],
  ])('%s is refused with its file, line and cause', (command, cause) => {
    expect(() => commandsOf(mapText(command))).toThrow(`map.json: line 2: ${cause}`);
  });

  test('mistakes of a whole file are named', () => {
    const read = (text) => () => readJsonMap(text, 'map.json', settings);
    expect(read('{ "width": 2, "height": 1, "lowerLayer": [\n[1]] }')).toThrow(
      'line 2: "lowerLayer": this row has 1 tiles',
    );
    expect(read('{ "width": 100000 }')).toThrow('"width": expected a number from 1 to');
    expect(read('{ "events": [{ "id": 1 },\n{ "id": 1 }] }')).toThrow('line 2: "id": 1 is already the id');
    expect(() => readEntry('{ "koma": 2 }', 'game.koma')).toThrow('update Koma');
  });

  test('an edit wins over the leftovers beside it', () => {
    const edited =
      '{ "do": "erasePicture", "picture": { "range": { "from": 1, "to": 5 } }, "lcf": { "slots": { "2": 16 } } }';
    expect(commandsOf(mapText(edited))[0].parameters).toEqual([1, 2, 5]);
  });
});

test('changing one line of a message changes one line of the file', () => {
  const lines = (second) => written(block.loop(block.say('One', second, 'Three'))).split('\n');
  const before = lines('Two');
  const after = lines('2'.repeat(300));
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
});

test('blocks nested deeper than JSON may be still come back', () => {
  let steps = [cmd.wait()];
  for (let depth = 0; depth < 80; depth++) steps = block.choices([['Deeper', steps]]);
  expect(commandsOf(written(steps))).toEqual(steps);
});

test('any script at all comes back the same, however it is indented or cut', () => {
  const odd = fc.record({
    code: fc.constantFrom(3001, ...LAYOUTS.map(({ code }) => code)),
    indent: fc.integer({ min: 0, max: 2 }),
    string: fc.constantFrom('', 'a', 'a\nb'),
    parameters: fc.array(fc.oneof(fc.integer({ min: -1, max: 5 }), fc.integer()), { maxLength: 32 }),
  });
  const whole = block.choices([['A', block.if({ kind: 'switch', id: 1 }, block.say('a', 'b'), [])]], block.inn({}, {}));
  const part = fc.oneof(odd, fc.subarray(whole, { minLength: whole.length - 2 }));
  const property = fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
    expect(commandsOf(written(script(parts)))).toEqual(script(parts));
  });
  fc.assert(property, { numRuns: 600, seed: 1 });
});

test('the examples in docs/project-format.md are valid', () => {
  const blocks = [...readFileSync('docs/project-format.md', 'utf8').matchAll(/```json\n(.*?)```/gs)];
  const [entry, event, commands, tree, database] = blocks.map((match) => match[1]);
  expect(readEntry(entry, '').title).toBe('My Game');
  expect(readJsonMap(`{ "events": [${event}] }`, '', settings).events[0].pages).toHaveLength(2);
  expect(commandsOf(mapText(commands.trim().slice(1, -1)))).toHaveLength(11);
  expect(readJsonTree(tree, '', settings).maps).toHaveLength(3);
  expect(readJsonDatabase(database, '', settings).commonevents[0].switchFlag).toBe(true);
});
