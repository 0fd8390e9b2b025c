import { MoveEvent, OpenShop } from '../families';
import { asset, bits, choice, flag, id, int, nibble, route, variant } from '../field';
import { MOVE_NAMES, MoveCode } from '../moves';
import { character, maniacForm, maniacLayout, number } from './operands';

export const ManiacMoveEvent = maniacForm(MoveEvent, 'maniacMoveEvent', ([, , flags]) => flags > 1, {
  character: character(nibble(2, 2), 0),
  frequency: int(1, { default: 8 }),
  repeat: flag(2, { bit: 0 }),
  skippable: flag(3),
  moves: route(4),
});

const [first, second, third] = [0, 1, 2].map((index) => number(nibble(0, index), 2 + index));

export const AddMoves = maniacLayout(
  3027,
  'addMoves',
  {
    moves: variant(1, {
      step: { direction: number(nibble(0, 0), 2, { names: namesFrom('up', 'faceUp') }), times: second },
      turn: { direction: number(nibble(0, 0), 2, { names: namesFrom('faceUp', 'wait') }) },
      wait: {},
      jump: { x: first, y: second },
      mode: { of: choice(2, ['jump', 'lockedFacing', 'through', 'stoppedAnimation']), on: second },
      set: { of: choice(2, ['speed', 'frequency', 'transparency']), to: second },
      switch: { id: number(nibble(0, 0), 2, { refers: 'switch', access: 'write', default: 1 }), on: second },
      graphic: { file: asset('CharSet'), index: first },
      sound: { file: asset('Sound'), volume: first, tempo: second, balance: third },
    }),
  },
  2,
);

/** The steps from `from` up to but without `end`, counted from zero. */
function namesFrom(from: keyof typeof MoveCode, end: keyof typeof MoveCode): Record<string, number> {
  return Object.fromEntries(MOVE_NAMES.slice(MoveCode[from], MoveCode[end]).map((name, index) => [name, index]));
}

/** The goods are the item ids in a run of variables. */
export const ManiacOpenShop = maniacForm(OpenShop, 'maniacOpenShop', ([, modes]) => (modes & 0xf00) !== 0, {
  trade: choice(0, ['buyAndSell', 'buy', 'sell']),
  wording: int(bits(1, 0, 8)),
  hasBranches: flag(2),
  first: variant(
    nibble(1, 2),
    {
      constant: { value: id(4, 'variable') },
      variable: { id: id(4, 'variable') },
      indirect: { id: id(4, 'variable') },
    },
    { plain: 'constant', numbers: [1, 2, 3] },
  ),
  count: number(nibble(1, 3), 5),
});
