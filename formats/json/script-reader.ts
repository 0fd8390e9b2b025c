import { phrase } from '../../locale/phrase';
import { ALL_LAYOUTS, CANCEL_OPTION, cmd, layoutNamed, type Layout, type RouteText } from '../commands';
import type { EventCommand } from '../lcf';
import { BLOCKS, branchMarker, CONTINUED, endMarker, needsIndent, scriptKeys, type Block } from './blocks';
import { namedFromJson, rawFromJson } from './command';
import { asInt, asList, asName, asObject, asText, refuseOtherKeys, type JsonObject } from './expect';
import { Mistake, within } from './source';

const COMMAND_NAMES = ALL_LAYOUTS.map(({ name }) => name);

export function scriptFromJson(json: unknown, text: RouteText): EventCommand[] {
  const reader = new ScriptReader(text);
  reader.list(json, 0);
  return reader.commands;
}

class ScriptReader {
  readonly commands: EventCommand[] = [];

  constructor(private readonly text: RouteText) {}

  list(json: unknown, depth: number): void {
    asList(json, (item) => this.item(asObject(item), depth));
  }

  private add(command: EventCommand, indent: number): void {
    command.indent = indent;
    this.commands.push(command);
  }

  private item(json: JsonObject, depth: number): void {
    const isFlat = json.indent !== undefined;
    const indent = isFlat ? depth + within('indent', () => asInt(json.indent)) : depth;
    if (json.do === undefined) {
      if (json.code === undefined) throw new Mistake(phrase('json.needsDo'));
      return this.add(rawFromJson(json), indent);
    }
    const layout = layoutNamed(json.do as string) ?? within('do', () => asName(json.do, COMMAND_NAMES) as never);
    if (isFlat) return this.add(namedFromJson(layout, json, this.text, ['indent']), indent);

    const block = BLOCKS.get(layout);
    const continuation = CONTINUED.get(layout);
    if (block) this.block(layout, block, json, depth);
    else if (continuation) this.lines(layout, continuation, json, depth);
    else if (needsIndent(layout)) throw new Mistake(phrase('json.partOfCommand', { name: layout.name }));
    else this.add(namedFromJson(layout, json, this.text), depth);
  }

  private lines(layout: Layout, continuation: Layout, json: JsonObject, depth: number): void {
    const { text = '' } = json;
    const [first = '', ...rest] = within('text', () =>
      typeof text === 'string' ? text.split(/\r?\n/) : asList(text, asText),
    );
    this.add(namedFromJson(layout, { ...json, text: first }, this.text), depth);
    for (const line of rest) this.add(continuation.encode({ text: line } as never), depth);
  }

  private block(layout: Layout, block: Block, json: JsonObject, depth: number): void {
    const keys = scriptKeys(block);
    const head = namedFromJson(layout, { ...block.implied(json), ...json }, this.text, keys);
    this.add(head, depth);
    if (block.standsAlone && !keys.some((key) => key in json)) return;

    if (block.body) this.body(json, block.body, depth);
    if (block.hasOptions) within('options', () => this.options(json.options, depth));
    for (const [key, marker] of Object.entries(block.branches)) {
      if (!(key in json)) continue;
      this.add(branchMarker(marker), depth);
      this.body(json, key, depth);
    }
    this.add(endMarker(block, head), depth);
  }

  private options(json: unknown, depth: number): void {
    const { length } = asList(json, (item, index) => {
      const option = asObject(item);
      refuseOtherKeys(option, {}, ['text', 'then']);
      this.add(cmd.choiceOption({ text: within('text', () => asText(option.text)), index }), depth);
      this.body(option, 'then', depth);
    });
    if (length < 1 || length > CANCEL_OPTION)
      throw new Mistake(phrase('json.optionCount', { most: CANCEL_OPTION, count: length }));
  }

  private body(json: JsonObject, key: string, depth: number): void {
    within(key, () => this.list(json[key] ?? [], depth + 1));
    this.add(cmd.endOfBody(), depth + 1);
  }
}
