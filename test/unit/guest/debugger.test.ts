import { expect, test } from 'vitest';
import { selfSwitchId, selfSwitchOf } from '../../../playback/debugger/target';
import { DEBUG_REPLIES } from '../../../playback/protocol/guest-debug';

test('a reply of the wrong shape counts as an empty one, and long names are cut', () => {
  expect(DEBUG_REPLIES.status.parse({ tick: 'soon', stop: { cause: { kind: 'constructor' } } }).stop).toBeNull();
  expect(DEBUG_REPLIES.listing.parse([{ line: 1, indent: 0, text: { type: 'img' } }])).toEqual([]);
  expect(DEBUG_REPLIES.maps.parse([{ id: 1, name: 'x'.repeat(9000), more: 1 }])).toEqual([
    { id: 1, name: 'x'.repeat(500) },
  ]);
});

test("a self switch's id gives back its map, event and letter", () => {
  expect(selfSwitchOf(selfSwitchId(2000, 9999, 'D'))).toEqual([2000, 9999, 'D']);
});
