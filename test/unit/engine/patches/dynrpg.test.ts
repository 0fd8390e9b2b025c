import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toSave } from '../../../../engines/rm2k/saves';
import { cmd, type Steps } from '../../../../formats/commands';
import { readCommentCall } from '../../../../formats/commands/comment-calls';
import { readSave, writeSave } from '../../../../formats/lcf';
import type { Patches } from '../../../../formats/patches';
import { Run, start } from '../../../support/engine';

const comment = (text: string) => cmd.comment({ text });
const played = (patches: Patches, ...run: Steps[]) =>
  start({ patches, events: [{ trigger: 'autorun', run: [run, cmd.eraseEvent()] }] }).ticks(2);

test.each([
  [
    '@Write_Text "a", V1, 2 0, "Say ""hi"", you", Fixed',
    ['a', { lookUps: 'V', id: 1 }, '20', 'Say "hi", you', 'fixed'],
  ],
  ['@write_text ,, NV3,', ['', { lookUps: 'NV', id: 3 }, '']],
  ['@write_text "open, still', ['open, still']],
  ['@write_text', []],
  ['@write_text "a" b, c', undefined],
])('the arguments of %s', (text, given) => {
  expect(readCommentCall(text)).toEqual(given && { name: 'write_text', given });
});

test('texts are written, changed and kept in a save', () => {
  const run = played(
    { dynRpg: 1 },
    cmd.setVariable({ target: 1, operation: 'set', value: 1 }),
    comment('@write_text "hp", 10, V1, "\\n[\\v[1]] has'),
    cmd.commentLine({ text: ' \\i[1]", fixed, 3' }),
    cmd.commentLine({ text: '@append_line "hp", NV1' }),
    comment('@call append_text, "hp", "!"'),
    comment('@change_position "hp", 7, oops'),
  );
  const text = { name: 'hp', x: 10, y: 1, text: 'Ann has Herb\nAnn!', isFixed: true, colour: 3, pictureId: 1 };
  expect(run.state.texts.written).toEqual([text]);
  const kept = readFileSync(join(import.meta.dirname, '../../../fixtures/dynrpg-v1/Save01.lsd'));
  for (const bytes of [writeSave(toSave(run.game), { codePage: 1252 }), kept]) {
    const saves = new Map([[1, readSave(bytes, { codePage: 1252 })]]);
    expect(new Run(run.project, { start: { kind: 'save', slot: 1 }, saves }).state.texts.written).toEqual([text]);
  }
});

test.each([
  [{}, 0, 0],
  [{ easyRpg: 1 }, 5, 0],
  [{ dynRpg: 1 }, 5, 1],
])('which comments are commands with %o', (patches, sum, texts) => {
  const run = played(patches, comment('@easyrpg_add 1, 2, 3'), comment('@write_text a, 0, 0, b'));
  expect([run.variable(1), run.state.texts.written.length]).toEqual([sum, texts]);
});
