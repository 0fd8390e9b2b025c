import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as commands from '../../../formats/commands';
import { ALL_LAYOUTS, block, cmd, describe, LAYOUTS, move, referencesOf } from '../../../formats/commands';
import { SUMMARIES } from '../../../formats/commands/summaries';
import { MARKERS } from '../../../formats/json/blocks';
import { textCodec } from '../../../formats/text';

const raw = (layout, parameters, string = '') => ({ code: layout.code, indent: 0, string, parameters });
const decoded = (layout, ...parameters) => layout.decode(raw(layout, parameters));

test('codes and names are unique, and every command that people write has a summary', () => {
  expect(new Set(LAYOUTS.map(({ code }) => code)).size).toBe(LAYOUTS.length);
  const summarised = Object.values(SUMMARIES).flatMap(Object.keys);
  const written = ALL_LAYOUTS.filter((layout) => !MARKERS.has(layout)).map(({ name }) => name);
  expect(summarised.sort()).toEqual(written.sort());
});

test('variant operands decode to tagged unions', () => {
  expect(decoded(commands.SetVariable, 1, 3, 5, 1, 5, 2, 4)).toEqual({
    target: { kind: 'range', from: 3, to: 5 },
    operation: 'add',
    value: { kind: 'actor', id: 2, stat: 'maxHp' },
  });
});

test('missing parameters read as zero, and numbers outside an enum as unknown', () => {
  expect(decoded(commands.SetVariable, 0, 1, 1, 9, 21)).toMatchObject({
    operation: 'unknown',
    value: { kind: 'unknown' },
  });
  expect(decoded(commands.ChangeGold)).toEqual({ operation: 'add', amount: { kind: 'constant', value: 0 } });
  expect(decoded(commands.SetSwitch, 0, 1, 1, 7).to).toBe('toggle');
});

test("later editions' parameters are told apart by the count", () => {
  expect(decoded(commands.Teleport, 1, 2, 3).facing).toBeUndefined();
  expect(decoded(commands.Teleport, 1, 2, 3, 4).facing).toBe('left');
  expect(decoded(commands.KeyInput, 1, 1, 1, 1, 1).more).toEqual({ kind: 'none' });
  expect(decoded(commands.KeyInput, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1).more).toMatchObject({ shift: true, up: true });
  expect(decoded(commands.KeyInput, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0).more).toMatchObject({
    numbers: true,
    shift: true,
    up: false,
  });
});

test('a picture whose number is a variable gets the defaults of the long form, so it is still seen', () => {
  expect(cmd.showPicture({ picture: 2 }).parameters).toHaveLength(14);
  const long = commands.ShowPicture.decode(cmd.showPicture({ picture: { kind: 'variable', id: 2 }, transparency: 30 }));
  expect(long).toMatchObject({ bottomTransparency: 30, extended: { mapLayer: 7, erasedOnMapChange: true } });
});

test("a route's file names are packed in the game's code page", () => {
  const moves = [move.up, move.switchOn(300), move.playSound('音', 200)];
  const command = commands.MoveEvent.encode({ character: 'hero', moves }, textCodec(932));
  expect(command.parameters).toEqual([10001, 8, 0, 0, 0, 32, 0x82, 0x2c, 35, 2, 0x89, 0xb9, 0x81, 0x48, 100, 50]);
  expect(commands.MoveEvent.decode(command, textCodec(932)).moves).toEqual(moves);
});

test('blocks get the indents and end markers that the editor writes', () => {
  const steps = block.loop(block.if({ kind: 'switch', id: 1 }, cmd.breakLoop(), []));
  expect(steps.map(({ code, indent }) => `${indent}:${code}`).join(' ')).toBe(
    '0:12210 1:12010 2:12220 2:10 1:22010 2:10 1:22011 1:10 0:22210',
  );
});

test('a label is one short line', () => {
  expect(describe(cmd.setVariable({ target: 12, operation: 'add', value: { kind: 'variable', id: 3 } }))).toBe(
    'Set variable: target 12, add, value variable 3',
  );
  expect(describe(cmd.showMessage({ text: 'a\n'.repeat(200) }))).toMatch(/^Show message: "[a ]{84}…$/);
  expect(describe({ code: 3999, indent: 0, string: '', parameters: [] })).toBe('Unknown command 3999');
});

test('references say what is read and what is written', () => {
  const command = cmd.setVariable({ target: { kind: 'range', from: 2, to: 4 }, value: { kind: 'item', id: 7 } });
  expect(referencesOf(command, textCodec(1252))).toEqual([
    { to: 'variable', id: 2, lastId: 4, access: 'write' },
    { to: 'item', id: 7, lastId: 7, access: 'read' },
  ]);
});

test('any parameters at all can be decoded, described and searched', () => {
  const parameters = fc.array(fc.oneof(fc.integer({ min: -1, max: 40 }), fc.integer()), { maxLength: 32 });
  const property = fc.property(fc.constantFrom(...ALL_LAYOUTS), parameters, (layout, numbers) => {
    expect(describe(raw(layout, numbers), undefined, { maniac: 1 })).not.toMatch(/undefined|\[object/);
    expect(referencesOf(raw(layout, numbers), textCodec(932), { maniac: 1 })).toBeInstanceOf(Array);
  });
  fc.assert(property, { numRuns: 2000, seed: 1 });
});
