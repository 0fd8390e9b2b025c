import type { Strings } from '../../../locale';
import {
  selfSwitchOf,
  type Refusal,
  type ScriptPosition,
  type StopCause,
  type WriteBreakpoint,
} from '../../../playback/debugger/target';
import { placeName } from '../../../playback/profiler/wording';

export function positionName({ place, line }: ScriptPosition, { profiler }: Strings, nameOf = placeName): string {
  return `${nameOf(place, profiler)}, ${profiler.places.line(line)}`;
}

export function cellName({ kind, id }: WriteBreakpoint, { debugger: text }: Strings): string {
  return kind === 'selfSwitch' ? text.selfSwitch(...selfSwitchOf(id)) : `${text.cells[kind]} ${id}`;
}

export function stopText(cause: StopCause, strings: Strings): string {
  const { stops } = strings.debugger;
  switch (cause.kind) {
    case 'paused':
      return stops.paused;
    case 'tick':
      return stops.tick(cause.tick);
    case 'write':
      return stops.write(cellName(cause.cell, strings), cause.by ? positionName(cause.by, strings) : '');
    default:
      return stops[cause.kind](positionName(cause.at, strings));
  }
}

export function refusalText(refusal: Refusal, { debugger: { refusals } }: Strings): string {
  if (refusal.kind === 'outside') return refusals.outside(refusal.id, refusal.width, refusal.height);
  return 'id' in refusal ? refusals[refusal.kind](refusal.id) : refusals[refusal.kind];
}
