import { choice, flag, id, int, numbered, optional, text, variant, writtenId } from '../field';
import { layout } from '../layout';
import { amount, character, COMPARISONS, DIRECTIONS, VEHICLES } from '../operands';

/** The blank line that closes every nested body. */
export const EndOfBody = layout(10, 'endOfBody');

export const Wait = layout(11410, 'wait', { tenths: int(0), untilKey: optional(1, flag(1)) });

const timer = { seconds: int(1), is: choice(2, ['>=', '<=']) };

export const ACTOR_TEST = variant(2, {
  inParty: {},
  named: { name: text() },
  levelAtLeast: { value: int(3) },
  hpAtLeast: { value: int(3) },
  knowsSkill: { id: id(3, 'skill') },
  hasEquipped: { id: id(3, 'item') },
  hasState: { id: id(3, 'state') },
});

export const If = layout(12010, 'if', {
  condition: variant(0, {
    switch: { id: id(1, 'switch'), is: choice(2, ['on', 'off'], 'off') },
    variable: { id: id(1, 'variable'), is: choice(4, COMPARISONS), value: amount(2, 3) },
    timer,
    gold: { value: int(1), is: choice(2, ['>=', '<='], '<=') },
    item: { id: id(1, 'item'), is: choice(2, ['held', 'missing'], 'missing') },
    actor: {
      id: id(1, 'actor'),
      test: ACTOR_TEST,
    },
    facing: { character: character(1), direction: numbered(2, DIRECTIONS) },
    riding: { vehicle: choice(1, VEHICLES) },
    startedByKey: {},
    musicPlayedOnce: {},
    /** 2003 only. */
    timer2: timer,
    /** English 2003 only. */
    system: { test: choice(1, ['saveExists', 'testPlay', 'atbWaits', 'fullscreen']) },
  }),
  /** Only the editor reads this: the original looks for the `Else` itself. */
  hasElse: flag(5),
});
export const Else = layout(22010, 'else');
export const EndIf = layout(22011, 'endIf');

export const Label = layout(12110, 'label', { label: writtenId(0, 'label') });
export const JumpToLabel = layout(12120, 'jumpToLabel', { label: id(0, 'label') });

export const Loop = layout(12210, 'loop');
export const BreakLoop = layout(12220, 'breakLoop');
export const EndLoop = layout(22210, 'endLoop');

/** "End Event Processing": leaves the script that is running, and goes back to its caller if it has one. */
export const ExitEvent = layout(12310, 'exitEvent');
export const EraseEvent = layout(12320, 'eraseEvent');

export const CallEvent = layout(12330, 'callEvent', {
  target: variant(0, {
    commonEvent: { id: id(1, 'commonEvent') },
    mapEvent: { id: character(1), page: int(2, { default: 1 }) },
    /** The ids of the variables that hold the map event's id and its page. */
    variables: { event: id(1, 'variable'), page: id(2, 'variable') },
  }),
});

export const Comment = layout(12410, 'comment', { text: text() });
export const CommentLine = layout(22410, 'commentLine', { text: text() });
