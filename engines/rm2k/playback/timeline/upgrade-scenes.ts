// One upgrader for each record of the scene stack whose names have changed since version 1. Each changes its record
// in place, and leaves one that is already up to date as it is.

export type Tree = Record<string, unknown>;
type Renames = Readonly<Record<string, string>>;

const TASK_KINDS: Renames = {
  deed: 'action',
  lowerArms: 'lowerWeapons',
  regroup: 'walkBack',
  cheer: 'startVictory',
  spoils: 'showRewards',
  mourn: 'startDefeat',
  lament: 'showDefeat',
  showWound: 'showDamage',
  wound: 'applyDamage',
};
const ACTION_STEPS: Renames = { prelude: 'prepare', setOut: 'startWalk', aftermath: 'endTurn' };
const LOG_MARKS: Renames = { verdict: 'result', wound: 'damage' };

/** The records in a field, whether it holds one, a list of them, or none. */
function recordsIn(value: unknown): Tree[] {
  return [value].flat().filter((part): part is Tree => typeof part === 'object' && part !== null);
}

function renameFields(record: Tree, names: Renames): void {
  for (const [old, name] of Object.entries(names)) {
    if (!(old in record)) continue;
    record[name] = record[old];
    delete record[old];
  }
}

function renameValue(record: Tree, field: string, names: Renames): void {
  const value = record[field];
  if (typeof value === 'string' && Object.hasOwn(names, value)) record[field] = names[value];
}

function upgradeHit(hit: Tree): void {
  for (const effect of recordsIn(hit.effects)) renameFields(effect, { turn: 'change' });
}

function upgradeTask(task: Tree): void {
  renameFields(task, { deed: 'action' });
  renameValue(task, 'kind', TASK_KINDS);
  renameValue(task, 'step', ACTION_STEPS);
  renameValue(task, 'mark', LOG_MARKS);
  for (const action of recordsIn(task.action)) renameFields(action, { action: 'choice' });
  recordsIn(task.hit).forEach(upgradeHit);
}

function upgradeBattleFlow(flow: Tree): void {
  renameFields(flow, { beats: 'tasks' });
  for (const marks of recordsIn(flow.marks)) renameFields(marks, LOG_MARKS);
  recordsIn(flow.tasks).forEach(upgradeTask);
}

function upgradeScene(scene: Tree): void {
  if (scene.kind !== 'battle') return;
  renameFields(scene, { fight: 'flow' });
  recordsIn(scene.flow).forEach(upgradeBattleFlow);
}

/** Upgrades the scenes on the stack, and the one that is about to join them. */
export function upgradeStage(stage: Tree): void {
  const pending = recordsIn(stage.change).flatMap((change) => recordsIn(change.add));
  [...recordsIn(stage.scenes), ...pending].forEach(upgradeScene);
}
