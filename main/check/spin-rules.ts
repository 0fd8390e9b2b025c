import { lineOf, type Findings, type Script, type SurveyedLine } from './survey';

type StepTest = (step: SurveyedLine) => boolean;
/** The least value of the steps from `from` up to, but not including, `to`. */
type RangeMinimum = (from: number, to: number) => number;

/** Widens a test to the steps that call, however indirectly, a script with a step that passes it. */
export function stepsThatReach(scripts: readonly Script[], test: StepTest): StepTest {
  const callers = new Map<string, string[]>();
  for (const { key, steps } of scripts) {
    for (const { calls } of steps) if (calls !== undefined && !callers.get(calls)?.push(key)) callers.set(calls, [key]);
  }
  const passing = new Set(scripts.filter(({ steps }) => steps.some(test)).map(({ key }) => key));
  // A set's iterator also visits what is added on the way.
  for (const key of passing) for (const caller of callers.get(key) ?? []) passing.add(caller);
  return (step) => test(step) || (step.calls !== undefined && passing.has(step.calls));
}

/** A sparse table, built when first asked. Loops overlap, so reading each one's body would take quadratic time. */
function rangeMinimum(steps: readonly SurveyedLine[], valueOf: (step: SurveyedLine) => number): RangeMinimum {
  const levels: Float64Array[] = [];
  return (from, to) => {
    if (from >= to) return Infinity;
    const level = 31 - Math.clz32(to - from);
    levels[0] ??= Float64Array.from(steps, valueOf);
    while (levels.length <= level) {
      const [below, half] = [levels[levels.length - 1], 1 << (levels.length - 1)];
      levels.push(below.subarray(half).map((value, at) => Math.min(value, below[at])));
    }
    return Math.min(levels[level][from], levels[level][to - (1 << level)]);
  };
}

/** Jumps to no label, and loops that never wait, whether written as loops or as backward jumps. */
export function checkSpins(
  script: Script,
  tests: { mayWait: StepTest; progresses: StepTest },
  findings: Findings,
): void {
  const { steps } = script;
  const labels = new Map<string | undefined, number>();
  steps.forEach(({ role, label }, index) => role === 'label' && !labels.has(label) && labels.set(label, index));
  const leastIndent = (test: StepTest): RangeMinimum =>
    rangeMinimum(steps, (step) => (test(step) ? step.indent : Infinity));
  const jumpTargets = (sign: number): RangeMinimum =>
    rangeMinimum(steps, ({ role, label }) => (role === 'jump' ? sign * (labels.get(label) ?? -1) : Infinity));
  const [waits, progress, any] = [tests.mayWait, tests.progresses, () => true].map(leastIndent);
  const breaks = leastIndent(({ role }) => role === 'break' || role === 'exit');
  const departures = leastIndent(({ role }) => role === 'jump' || role === 'exit');
  const [firstTarget, lastTargetNegated] = [1, -1].map(jumpTargets);

  /** A loop that counts or searches ends by itself within the tick. One that only watches needs a wait. */
  const checkBody = (from: number, to: number, isConditional: boolean, line: number): void => {
    if (waits(from, to) < Infinity) return;
    const hasWayOut =
      isConditional ||
      breaks(from, to) < Infinity ||
      firstTarget(from, to) < from ||
      -lastTargetNegated(from, to) >= to;
    if (hasWayOut && progress(from, to) < Infinity) return;
    const fault = hasWayOut
      ? 'it watches for something that cannot change until it waits; add a wait of 0.0 s'
      : 'it never waits and has no way out, so it uses up every tick';
    findings.add('warning', 'loop-without-wait', fault, lineOf(script, line));
  };

  steps.forEach(({ role, label, indent }, index) => {
    if (role !== 'jump') return;
    const target = labels.get(label);
    if (target === undefined) {
      const message = `there is no label ${label} in this script, so the jump does nothing`;
      findings.add('warning', 'undefined-label', message, lineOf(script, index));
      // Reached from further down, a backward jump closes no loop.
    } else if (target < index && departures(target, index) > steps[target].indent) {
      checkBody(target, index, indent > any(target, index), index);
    }
  });

  const starts = new Map<number, number>();
  steps.forEach(({ role, indent }, index) => {
    if (role === 'loop') starts.set(indent, index);
    const start = role === 'endLoop' ? starts.get(indent) : undefined;
    if (start === undefined) return;
    starts.delete(indent);
    // A loop that always breaks is only a block to jump out of.
    if (breaks(start + 1, index) > indent + 1) checkBody(start + 1, index, false, start);
  });
}
