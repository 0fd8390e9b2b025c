import type { ParamsOf } from '../../../../formats/commands';
import { ProcessJson, type JsonText } from '../../../../formats/commands/easyrpg';
import { LIMITS } from '../../../../formats/limits';
import { simpleHandler } from '../../commands/operands';
import { substitute } from '../../message';
import { implement } from '../../script';
import type { Game } from '../../state/game';
import { getSwitch, getVariable, setSwitch, setVariable } from '../../state/memory';
import { getString, setString } from '../../state/strings';
import { numberOf } from '../maniac/operands';

type Container = Record<string, unknown>;

const OPERATIONS = ['get', 'set', 'length', 'keys', 'type', 'remove', 'push', 'pop', 'contains'] as const;
const TARGETS = ['switch', 'variable', 'string'] as const;
const TYPES = ['object', 'array', 'string', 'number', 'boolean', 'null'];

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [mark] of text.matchAll(/[[\]{}]/g)) deepest = Math.max(deepest, (depth += '[{'.includes(mark) ? 1 : -1));
  return deepest;
}

/** Undefined for a text that is not JSON. */
function parse(text: string): unknown {
  try {
    return depthOf(text) > LIMITS.jsonDepth ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function childOf(parent: unknown, key: string): unknown {
  const exists = isContainer(parent) && Object.prototype.propertyIsEnumerable.call(parent, key);
  return exists ? parent[key] : undefined;
}

/** Returns the node with a value put in below it, making the parents that are missing. An array grows by one at most. */
function withValue(node: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(node, key), rest, value);
  if (!Array.isArray(node)) return { ...(isContainer(node) && node), [key]: child };
  const index = key === '-' ? node.length : /^\d+$/.test(key) ? Math.min(Number(key), node.length) : -1;
  return index < 0 ? node : node.toSpliced(index, 1, child);
}

function print(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : value.toFixed(6);
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

function typeOf(value: unknown): string {
  return value === undefined ? '' : value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

function stringIdOf(game: Game, source: JsonText): number {
  return source.kind === 'literal' ? 0 : source.kind === 'string' ? source.id : getVariable(game, source.id);
}

/** The keys that a JSON Pointer names. */
function keysOf(
  game: Game,
  { text, path, expandPath, expandPathInHex }: ParamsOf<typeof ProcessJson>,
): string[] | undefined {
  let pointer = path.kind === 'literal' ? text.slice(0, path.length) : getString(game, stringIdOf(game, path));
  if (expandPathInHex)
    pointer = pointer.replace(/\\v\[(\d+)\]/gi, (_, id: string) => (getVariable(game, Number(id)) >>> 0).toString(16));
  if (expandPath || expandPathInHex) pointer = (game.wiring.messageCodes.substitute ?? substitute)(game, pointer);
  const [start, ...keys] = pointer.split('/');
  if (start !== '' || keys.length === 0 || keys.length > LIMITS.jsonDepth) return undefined;
  return pointer === '/' ? [] : keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function process(game: Game, parameters: ParamsOf<typeof ProcessJson>): void {
  const { text, path, document } = parameters;
  const [kind, id] = [TARGETS[numberOf(game, parameters.targetKind)], numberOf(game, parameters.target)];
  const documentId = stringIdOf(game, document);
  const start = path.kind === 'literal' ? path.length : 0;
  const root = parse(
    document.kind === 'literal' ? text.slice(start, start + document.length) : getString(game, documentId),
  );
  const keys = keysOf(game, parameters);
  if (root === undefined || !keys || !kind) return;

  const found = keys.reduce(childOf, root);
  const store = (changed: unknown): void => setString(game, documentId, JSON.stringify(changed));
  const given = (): unknown => {
    if (kind !== 'string') return kind === 'switch' ? Number(getSwitch(game, id)) : getVariable(game, id);
    const value = parse(getString(game, id));
    return value === undefined ? getString(game, id) : value;
  };
  const give = (result: string | number): void => {
    const number = parseInt(String(result), 10) | 0;
    if (kind === 'string') setString(game, id, String(result));
    else if (kind === 'variable') setVariable(game, id, number);
    else setSwitch(game, id, number !== 0);
  };
  const names = isContainer(found) ? Object.keys(found) : [];
  const operations: Record<(typeof OPERATIONS)[number], () => void> = {
    get: () => give(print(found)),
    set: () => store(withValue(root, keys, given())),
    length: () => give(names.length),
    keys: () => give(parameters.wrapKeys ? `{ "keys": ${JSON.stringify(names)} }` : JSON.stringify(names)),
    type: () =>
      give(
        kind === 'string' ? typeOf(found) : kind === 'switch' && found === null ? 0 : TYPES.indexOf(typeOf(found)) + 1,
      ),
    contains: () => give(Number(found !== undefined)),
    push: () => Array.isArray(found) && store(withValue(root, keys, [...found, given()])),
    pop() {
      if (!Array.isArray(found) || found.length === 0) return;
      const last = found.pop();
      store(root);
      give(print(last));
    },
    remove() {
      if (found === undefined) return;
      if (keys.length === 0) return store(Array.isArray(root) ? [] : {});
      const [parent, key] = [keys.slice(0, -1).reduce(childOf, root) as Container, keys[keys.length - 1]];
      if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else delete parent[key];
      store(root);
    },
  };
  operations[OPERATIONS[numberOf(game, parameters.operation)]]?.();
  const result = parameters.pretty && kind === 'string' ? parse(getString(game, id)) : undefined;
  if (result !== undefined) setString(game, id, JSON.stringify(result, undefined, 2));
}

export const processJson = implement(ProcessJson, (parameters) => simpleHandler((game) => process(game, parameters)));
