import { checkSpins, stepsThatReach } from './spin-rules';
import {
  writesOf,
  type Findings,
  type IdUse,
  type Script,
  type SurveyedLine,
  type StopCondition,
  type Survey,
} from './survey';

type Scripts = ReadonlyMap<string, Script>;
/** Whether something that runs beside an autorun can end it. */
type Ender = (stopConditions: readonly StopCondition[]) => boolean;

const MAY_WAIT: readonly SurveyedLine['role'][] = ['wait', 'leave', 'erase', 'opaque'];

/** Labels, loops and autoruns. Each rule speaks only when no way out can be seen. */
export function checkFlow({ scripts }: Survey, findings: Findings): void {
  const byKey: Scripts = new Map(scripts.map((script) => [script.key, script]));
  const mayWait = stepsThatReach(scripts, ({ role }) => MAY_WAIT.includes(role));
  const progresses = stepsThatReach(
    scripts,
    (step) => step.role === 'change' || (step.role !== 'poll' && writesOf(step).length > 0),
  );
  const endersOn = parallelEnders(scripts, byKey);
  for (const script of scripts) {
    checkSpins(script, { mayWait, progresses }, findings);
    if (script.trigger === 'autorun' && !canEnd(script, endersOn, byKey)) {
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

function stops(write: IdUse, stopCondition: StopCondition): boolean {
  const isSameValue =
    write.value === undefined || stopCondition.value === undefined || write.value === stopCondition.value;
  return (
    write.to === stopCondition.to && write.id <= stopCondition.id && stopCondition.id <= write.lastId && isSameValue
  );
}

const endsAny = ({ role }: SurveyedLine): boolean => role === 'leave' || role === 'opaque';

/** Gathers what these scripts write, so that each autorun costs only a look-up. */
function enderOf(parallels: readonly Script[], scripts: Scripts): Ender {
  const single = new Map<string, IdUse>();
  const ranges = new Map<string, IdUse>();
  const keyOf = ({ to, id, value }: StopCondition): string => `${to} ${id} ${value}`;
  const endsAll = reaches(
    parallels.flatMap(({ steps }) => steps),
    scripts,
    (step) => {
      for (const write of writesOf(step)) {
        if (write.id === write.lastId) single.set(keyOf(write), write);
        else ranges.set(`${keyOf(write)} ${write.lastId}`, write);
      }
      return endsAny(step);
    },
  );
  const isMet = (condition: StopCondition): boolean =>
    [...[true, false, undefined].map((value) => single.get(keyOf({ ...condition, value }))), ...ranges.values()].some(
      (write) => write && stops(write, condition),
    );
  return (stopConditions) => endsAll || stopConditions.some(isMet);
}

/** For the parallel scripts of a map and the common ones, or without a map for all. */
function parallelEnders(all: readonly Script[], scripts: Scripts): (map: number | undefined) => Ender[] {
  const byMap = new Map<number | undefined, Script[]>();
  const parallels = all.filter(({ trigger }) => trigger === 'parallel');
  for (const script of parallels) {
    const { map } = script.place;
    if (!byMap.get(map)?.push(script)) byMap.set(map, [script]);
  }
  const enders = new Map([...byMap].map(([map, beside]) => [map, enderOf(beside, scripts)]));
  const anywhere = enderOf(parallels, scripts);
  return (map) => (map === undefined ? [anywhere] : [map, undefined].flatMap((key) => enders.get(key) ?? []));
}

function canEnd(autorun: Script, endersOn: (map: number | undefined) => Ender[], scripts: Scripts): boolean {
  const { stopConditions, place } = autorun;
  // The original never starts an empty page.
  if (!stopConditions || autorun.steps.length === 0) return true;
  const ends = (step: SurveyedLine): boolean =>
    endsAny(step) ||
    (step.role === 'erase' && place.map !== undefined) ||
    writesOf(step).some((write) => stopConditions.some((stopCondition) => stops(write, stopCondition)));
  return endersOn(place.map).some((ender) => ender(stopConditions)) || reaches(autorun.steps, scripts, ends);
}
