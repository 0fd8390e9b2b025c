import { ChoiceOption, cmd, EndOfBody, layoutFor, CANCEL_OPTION, type Layout, type RouteText } from '../commands';
import type { EventCommand } from '../lcf';
import { LIMITS } from '../limits';
import type { Patches } from '../patches';
import { BLOCKS, branchMarker, CONTINUED, endMarker, needsIndent, type Block } from './blocks';
import { namedToJson, rawToJson, sameCommand } from './command';
import type { JsonObject } from './expect';
import { tall } from './printer';

/** Deeper blocks are written flat. A choice nests four levels of JSON; a script and its last command take some too. */
const DEEPEST_BLOCK = Math.floor((LIMITS.jsonDepth - 16) / 4);

type Span = readonly [from: number, to: number];

/** A block as found in the flat list. */
interface Outline {
  readonly options: { text: string; span: Span }[];
  readonly scripts: Record<string, Span>;
  readonly next: number;
}

/** Nests what is shaped as the editor shapes it, and lists anything else flat, so that every script survives. */
export function scriptToJson(commands: readonly EventCommand[], text: RouteText, patches?: Patches): unknown {
  return new ScriptWriter(commands, text, patches).list([0, commands.length], 0);
}

class ScriptWriter {
  constructor(
    private readonly commands: readonly EventCommand[],
    private readonly text: RouteText,
    private readonly patches?: Patches,
  ) {}

  list([from, to]: Span, depth: number): unknown {
    const items: unknown[] = [];
    for (let at = from; at < to;) {
      const { json, next } = this.item(at, to, depth);
      items.push(json);
      at = next;
    }
    return tall(items);
  }

  private item(at: number, to: number, depth: number): { json: JsonObject; next: number } {
    const command = this.commands[at];
    const layout = layoutFor(command, this.patches);
    const block = layout && BLOCKS.get(layout);
    const implied = block?.implied({}) ?? {};
    const named = layout && namedToJson(layout, command, this.text, Object.keys(implied));
    if (layout && named && command.indent === depth) {
      const outline = block && depth < DEEPEST_BLOCK ? this.outline(block, at + 1, to, depth) : undefined;
      if (block && outline) return { json: this.nested(named, block, outline, depth), next: outline.next };
      if (CONTINUED.has(layout)) return this.withLines(named, layout, at, to);
      if (!needsIndent(layout)) return { json: withoutImplied(named, implied), next: at + 1 };
    }
    const indent = named || command.indent !== depth ? command.indent - depth : undefined;
    return { json: { ...(named ?? rawToJson(command)), indent }, next: at + 1 };
  }

  private withLines(named: JsonObject, layout: Layout, at: number, to: number): { json: JsonObject; next: number } {
    const { indent, string } = this.commands[at];
    const lines = [string];
    for (let next = at + 1; next < to; next++) {
      const line = this.commands[next];
      if (line.code !== CONTINUED.get(layout)?.code || line.indent !== indent || line.parameters.length > 0) break;
      lines.push(line.string);
    }
    const text = lines.length === 1 && !/[\r\n]/.test(string) ? string : tall(lines);
    return { json: { ...named, text }, next: at + lines.length };
  }

  private outline(block: Block, from: number, to: number, depth: number): Outline | undefined {
    const { commands } = this;
    let at = from;
    const isAt = (marker: EventCommand): boolean =>
      at < to && commands[at].indent === depth && sameCommand(commands[at], marker);
    const takeBody = (start: number): Span | undefined => {
      let end = start;
      while (end < to && commands[end].indent > depth) end++;
      const last = commands[end - 1];
      if (end === start || last.indent !== depth + 1 || !sameCommand(last, EndOfBody.encode())) return undefined;
      at = end;
      return [start, end - 1];
    };

    const options: Outline['options'] = [];
    const scripts: Outline['scripts'] = {};
    if (block.body) {
      const span = takeBody(at);
      if (!span) return undefined;
      scripts[block.body] = span;
    }
    while (block.hasOptions && options.length < CANCEL_OPTION && commands[at]?.code === ChoiceOption.code) {
      const text = commands[at].string;
      const span = isAt(cmd.choiceOption({ text, index: options.length })) && takeBody(at + 1);
      if (!span) break;
      options.push({ text, span });
    }
    for (const [key, marker] of Object.entries(block.branches)) {
      const span = isAt(branchMarker(marker)) && takeBody(at + 1);
      if (span) scripts[key] = span;
    }
    const isWhole =
      at > from && isAt(endMarker(block, commands[from - 1])) && (!block.hasOptions || options.length > 0);
    return isWhole ? { options, scripts, next: at + 1 } : undefined;
  }

  private nested(named: JsonObject, block: Block, { options, scripts }: Outline, depth: number): JsonObject {
    const optionsJson = options.map(({ text, span }) => ({ text, then: this.list(span, depth + 1) }));
    const scriptsJson = Object.entries(scripts).map(([key, span]) => [key, this.list(span, depth + 1)]);
    return {
      ...withoutImplied(named, block.implied({ options, ...scripts })),
      options: block.hasOptions ? tall(optionsJson) : undefined,
      ...(Object.fromEntries(scriptsJson) as JsonObject),
    };
  }
}

function withoutImplied(named: JsonObject, implied: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(named).filter(([key, value]) => value !== implied[key]));
}
