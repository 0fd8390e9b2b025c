import type { Layout, RouteText } from '../commands';
import { sameValue, type EventCommand } from '../lcf';
import { asInt, asList, asObject, asText, refuseOtherKeys, type JsonObject, type Range } from './expect';
import { fieldsFromJson, fieldsToJson } from './parameters';
import { Mistake, within } from './source';

/** Editors leave stray numbers in slots that nothing reads. Only a byte-exact conversion back needs them. */
interface Leftovers {
  length?: number;
  slots?: Record<number, number>;
  string?: string;
}

const SLOT_RANGE: Range = [0, 9999];

export function sameCommand(a: EventCommand, b: EventCommand): boolean {
  return a.code === b.code && a.string === b.string && sameValue(a.parameters, b.parameters);
}

/** `undefined` when names cannot say all that the command holds. `keep` is as for `fieldsToJson`. */
export function namedToJson(
  layout: Layout,
  command: EventCommand,
  text: RouteText,
  keep: readonly string[] = [],
): JsonObject | undefined {
  const values = layout.decode(command, text) as JsonObject;
  const first = Object.keys(layout.fields).slice(0, 1);
  const json = { do: layout.name, ...fieldsToJson(layout.fields, values, [...first, ...keep]) };
  try {
    const plain = namedFromJson(layout, json, text);
    if (sameCommand(plain, command)) return json;
    const withLeftovers = { ...json, lcf: leftoversOf(command, plain) };
    return sameCommand(namedFromJson(layout, withLeftovers, text), command) ? withLeftovers : undefined;
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

function leftoversOf({ parameters, string }: EventCommand, plain: EventCommand): Leftovers {
  const slots = [...parameters.entries()].filter(([at, value]) => value !== (plain.parameters[at] ?? 0));
  return {
    length: parameters.length === plain.parameters.length ? undefined : parameters.length,
    slots: slots.length === 0 ? undefined : Object.fromEntries(slots),
    string: string === plain.string ? undefined : string,
  };
}

/** Keys in `others` are the caller's to read. */
export function namedFromJson(
  layout: Layout,
  json: JsonObject,
  text: RouteText,
  others: readonly string[] = [],
): EventCommand {
  const values = fieldsFromJson(layout.fields, json, ['do', 'lcf', ...others]);
  const command = layout.encode(values as never, text);
  if (json.lcf === undefined) return command;
  const restored = within('lcf', () => withLeftovers(command, asObject(json.lcf)));
  // An edit may have given a meaning to a slot that had none, and then the edit wins.
  return sameValue(layout.decode(restored, text), layout.decode(command, text)) ? restored : command;
}

function withLeftovers(command: EventCommand, json: JsonObject): EventCommand {
  refuseOtherKeys(json, {}, ['length', 'slots', 'string']);
  const length = json.length === undefined ? command.parameters.length : asInt(json.length, SLOT_RANGE);
  const slots = asObject(json.slots ?? {});
  return {
    ...command,
    string: asText(json.string ?? command.string),
    parameters: Array.from({ length }, (_, at) => asInt(slots[at] ?? command.parameters[at] ?? 0)),
  };
}

export function rawToJson({ code, string, parameters }: EventCommand): JsonObject {
  return { code, ...(string !== '' && { string }), ...(parameters.length > 0 && { parameters }) };
}

export function rawFromJson(json: JsonObject): EventCommand {
  refuseOtherKeys(json, {}, ['code', 'indent', 'string', 'parameters']);
  return {
    // Code 0 would end the script in an LCF file.
    code: within('code', () => asInt(json.code, [1, 2 ** 31 - 1])),
    indent: 0,
    string: within('string', () => asText(json.string ?? '')),
    parameters: within('parameters', () => asList(json.parameters ?? [], (item) => asInt(item))),
  };
}
