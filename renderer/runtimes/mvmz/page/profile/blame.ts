import { RUNTIME_URL } from '../../../../../playback/protocol/guest-page';
import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import { pluginOf } from '../engine/fault-report';
import type { EngineSource } from './engine-source';

/** What the JS Self-Profiling API records. */
export interface Trace {
  resources: string[];
  frames: { name: string; resourceId?: number; line?: number; column?: number }[];
  stacks: { frameId: number; parentId?: number }[];
  samples: { timestamp: number; stackId?: number }[];
}

/** Who pays for a sample. */
export interface Blame {
  /** Empty for the engine's own work. */
  plugin: string;
  /** The plugin's function, or else the engine's that was running. */
  name: string;
  /** Such as `Hud.js:12`. */
  source: string;
  /** The engine function that the plugin's had called, if it was in one. */
  callee: string;
}

interface Call extends Omit<Blame, 'callee'> {
  owner: string;
  method: string;
}

/** One plugin's stretch of the stack. */
interface PluginRun {
  /** Its outermost function. */
  entry: Call;
  /** That is its only function. */
  isAlone: boolean;
  /** No other plugin is between it and the engine function below. */
  isNext: boolean;
}

/** The engines' loop passes through methods of these names. */
const LOOP_METHOD = /^_?(update|render|execute|command\d|onTick|tick)/;
const CLASS_NAME = /^[A-Z][\w$]*$/;

/**
 * A plugin pays for its own code, and for the engine code that it calls. It does not pay for a call that the engine
 * would have made without it: a wrapper's call of the original, or a replacement's calls of what the original called.
 * An engine method that another plugin has rewritten is still paid for by the plugin that calls it.
 */
export function blameFor(trace: Trace, stackId: number, engine: EngineSource): Blame | undefined {
  const calls = callsOf(trace, stackId);
  if (calls.length === 0) return undefined;
  let found = calls[0].plugin ? blame(calls[0]) : undefined;
  let callee = calls[0];
  for (let inner = 0; inner < calls.length; inner++) {
    const { plugin, method } = calls[inner];
    // Whatever lies beyond the loop runs everything, and is to blame for none of it.
    if (found && LOOP_METHOD.test(method)) break;
    if (!plugin) {
      callee = calls[inner];
      continue;
    }
    let entry = inner;
    while (calls[entry + 1]?.plugin === plugin) entry++;
    const run = { entry: calls[entry], isAlone: entry === inner, isNext: calls[inner - 1] === callee };
    const caller = calls.slice(entry + 1).find((call) => !call.plugin);
    const isEngineMethod = !callee.plugin || engine.callsOf(callee.owner, callee.method) !== undefined;
    // An obfuscated method that a plugin's own class calls is, as a rule, one of the engine's, rewritten.
    const isOwnCall = isEngineMethod
      ? !passesOn(run, callee, caller, engine)
      : !calls[inner - 1]?.name && isOwnClass(calls[inner], engine);
    if (inner > 0 && isOwnCall) {
      const other = found && found.plugin !== plugin ? `(${found.plugin})` : '';
      found = { ...blame(calls[inner]), callee: `${isEngineMethod ? callee.name : ''} ${other}`.trim() };
    }
    if (calls.slice(inner, entry + 1).some((call) => LOOP_METHOD.test(call.method)) && found) break;
    // To the next plugin out, this one is the engine method that it stands in for.
    if (engine.callsOf(calls[entry].owner, calls[entry].method)) callee = calls[entry];
    inner = entry;
  }
  return found ?? blame(calls[0]);
}

/** Whether the plugin is only standing between the engine's `caller` and `callee`. */
function passesOn(
  { entry, isAlone, isNext }: PluginRun,
  callee: Call,
  caller: Call | undefined,
  engine: EngineSource,
): boolean {
  if (isOwnClass(entry, engine) && entry.owner !== callee.owner) return false;
  if (entry.method === callee.method) return true;
  const original = engine.callsOf(entry.owner, entry.method);
  if (original) return original.has(callee.method);
  // An obfuscated or anonymous function does not say what it replaces, so its neighbours have to.
  const standsFor = [...((caller && engine.callsOf(caller.owner, caller.method)) ?? [])];
  if (isAlone && standsFor.includes(callee.method)) return true;
  if (isAlone && standsFor.some((method) => engine.replacedCallsOf(method).has(callee.method))) return true;
  if (isAlone && isNext && !callee.plugin && engine.isReplaced(callee.owner, callee.method)) return true;
  return caller !== undefined && LOOP_METHOD.test(callee.method);
}

function isOwnClass({ owner }: Call, engine: EngineSource): boolean {
  return CLASS_NAME.test(owner) && !engine.hasClass(owner);
}

function blame({ plugin, name, source }: Call): Blame {
  return { plugin, name, source, callee: '' };
}

/** Innermost first. The browser's functions and Koma's own count as part of whatever called them. */
function callsOf({ resources, frames, stacks }: Trace, stackId: number): Call[] {
  const calls: Call[] = [];
  for (let id: number | undefined = stackId; id !== undefined; id = stacks[id].parentId) {
    const { name, resourceId = -1, line = 0 } = frames[stacks[id].frameId];
    const url = resources[resourceId];
    if (!url || url.includes(RUNTIME_URL)) continue;
    const path = name.split('.');
    const source = `${decodeUrlPath(url).split('/').at(-1)}:${line}`;
    // `PIXI.Sprite.render` and `Imported.Hud.draw` name a namespace, so nothing is known of their class.
    const owner = path.length === 2 ? path[0] : '';
    calls.push({ plugin: pluginOf(url) ?? '', name, source, owner, method: path.at(-1)! });
  }
  return calls;
}
