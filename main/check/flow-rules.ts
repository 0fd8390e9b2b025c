import {
  isAssetUse,
  lineOf,
  type Findings,
  type IdUse,
  type Script,
  type SurveyedLine,
  type StopCondition,
  type Survey,
} from './survey';

type Scripts = ReadonlyMap<string, Script>;

const MAY_WAIT: readonly SurveyedLine['role'][] = ['wait', 'leave', 'erase', 'opaque'];

/** Labels, loops and autoruns. Each rule speaks only when no way out can be seen. */
export function checkFlow({ scripts }: Survey, findings: Findings): void {
  const byKey: Scripts = new Map(scripts.map((script) => [script.key, script]));
  const parallels = scripts.filter(({ trigger }) => trigger === 'parallel');
  for (const script of scripts) {
    checkJumps(script, byKey, findings);
    checkLoops(script, byKey, findings);
    if (script.trigger === 'autorun' && !canEnd(script, parallels, byKey)) {
      const message = 'nothing erases it, turns its page or leaves the map, so the hero never moves again';
      findings.add('warning', 'endless-autorun', message, script.place);
    }
  }
}

/** Whether any of these steps, or of the scripts that they call, passes the test. */
function reaches(steps: readonly SurveyedLine[], scripts: Scripts, test: (step: SurveyedLine) => boolean): boolean {
  const seen = new Set<string>();
  const pending = [steps];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const step of next) {
      if (test(step)) return true;
      if (step.calls === undefined || seen.has(step.calls)) continue;
      seen.add(step.calls);
      pending.push(scripts.get(step.calls)?.steps ?? []);
    }
  }
  return false;
}

function writes(step: SurveyedLine): IdUse[] {
  if (step.writesAny) return [{ to: step.writesAny, id: 0, lastId: Infinity, access: 'write' }];
  return step.uses.filter((use): use is IdUse => !isAssetUse(use) && use.access === 'write');
}

/** A loop that counts or searches ends by itself within the tick. One that only watches needs a wait. */
function spinFault(body: readonly SurveyedLine[], isConditional: boolean, scripts: Scripts): string | undefined {
  if (reaches(body, scripts, ({ role }) => MAY_WAIT.includes(role))) return undefined;
  const inside = new Set(body.flatMap(({ role, label }) => (role === 'label' ? [label] : [])));
  const leaves = ({ role, label }: SurveyedLine): boolean =>
    role === 'break' || role === 'exit' || (role === 'jump' && !inside.has(label));
  if (!isConditional && !body.some(leaves)) return 'it never waits and has no way out, so it uses up every tick';
  const progresses = (step: SurveyedLine): boolean =>
    step.role === 'change' || (step.role !== 'poll' && writes(step).length > 0);
  if (reaches(body, scripts, progresses)) return undefined;
  return 'it watches for something that cannot change until it waits; add a wait of 0.0 s';
}

function checkLoops(script: Script, scripts: Scripts, findings: Findings): void {
  const starts = new Map<number, number>();
  script.steps.forEach(({ role, indent }, index) => {
    if (role === 'loop') starts.set(indent, index);
    const start = role === 'endLoop' ? starts.get(indent) : undefined;
    if (start === undefined) return;
    starts.delete(indent);
    const body = script.steps.slice(start + 1, index);
    // A loop that always breaks is only a block to jump out of.
    if (body.some((step) => step.indent === indent + 1 && (step.role === 'break' || step.role === 'exit'))) return;
    const fault = spinFault(body, false, scripts);
    if (fault) findings.add('warning', 'loop-without-wait', fault, lineOf(script, start));
  });
}

function checkJumps(script: Script, scripts: Scripts, findings: Findings): void {
  const { steps } = script;
  const labels = new Map<string | undefined, number>();
  steps.forEach(({ role, label }, index) => role === 'label' && !labels.has(label) && labels.set(label, index));
  steps.forEach(({ role, label, indent }, index) => {
    if (role !== 'jump') return;
    const target = labels.get(label);
    if (target === undefined) {
      const message = `there is no label ${label} in this script, so the jump does nothing`;
      findings.add('warning', 'undefined-label', message, lineOf(script, index));
    } else if (target < index) {
      const body = steps.slice(target, index);
      // Reached from further down, the jump closes no loop.
      if (body.some((step) => step.indent <= steps[target].indent && (step.role === 'jump' || step.role === 'exit')))
        return;
      const fault = spinFault(body, indent > Math.min(...new Set(body.map((step) => step.indent))), scripts);
      if (fault) findings.add('warning', 'loop-without-wait', fault, lineOf(script, index));
    }
  });
}

function stops(write: IdUse, stopCondition: StopCondition): boolean {
  const isSameValue =
    write.value === undefined || stopCondition.value === undefined || write.value === stopCondition.value;
  return (
    write.to === stopCondition.to && write.id <= stopCondition.id && stopCondition.id <= write.lastId && isSameValue
  );
}

function canEnd(autorun: Script, parallels: readonly Script[], scripts: Scripts): boolean {
  const { stopConditions, place } = autorun;
  // The original never starts an empty page.
  if (!stopConditions || autorun.steps.length === 0) return true;
  const ends = (step: SurveyedLine): boolean =>
    step.role === 'leave' ||
    step.role === 'opaque' ||
    writes(step).some((write) => stopConditions.some((stopCondition) => stops(write, stopCondition)));
  const beside = parallels.filter(
    ({ place: { map } }) => map === undefined || place.map === undefined || map === place.map,
  );
  return (
    reaches(autorun.steps, scripts, (step) => (step.role === 'erase' && place.map !== undefined) || ends(step)) ||
    beside.some(({ steps }) => reaches(steps, scripts, ends))
  );
}
