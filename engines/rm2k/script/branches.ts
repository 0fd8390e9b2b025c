import type { Game } from '../state/game';
import { NO_OPTION, setOption, type CallFrame, type Thread } from '../state/thread';
import type { Site, Step } from './behaviour';
import { ELSE_OPTION, Op, type LaneOp } from './lane/table';

export type Test = (game: Game, thread: Thread, frame: CallFrame) => boolean;

/** The head of a handler: its body runs if `option` was the answer, else the script skips to one of `next`. */
export function takeOption(option: number, site: Site, ...next: { code: number }[]): LaneOp {
  return { op: Op.option, constant: option, target: site.nextOf(...next) };
}

/** A conditional branch. A failed test lands on the Else or the end marker, which spends a step of its own. */
export function branchOn(test: Test, site: Site, ...ends: { code: number }[]): Step {
  const { indent } = site;
  const target = site.nextOf(...ends);
  return (game, thread, frame) => {
    const passed = test(game, thread, frame);
    setOption(frame, indent, passed ? NO_OPTION : ELSE_OPTION);
    if (passed) return 'next';
    frame.pc = target;
    return 'jumped';
  };
}
