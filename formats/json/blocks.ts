import * as layouts from '../commands';
import type { Layout } from '../commands';
import type { EventCommand } from '../lcf';
import { isObject, type JsonObject } from './expect';

/** A command with nested scripts, which the JSON form holds inside it instead of behind indents and markers. */
export interface Block {
  /** The key of the script that follows the command directly. */
  readonly body?: string;
  /** The keys of the scripts that each follow a marker, in their order. */
  readonly branches: Readonly<Record<string, Layout>>;
  /** Choices list their options under `options`, before any other branch. */
  readonly hasOptions?: boolean;
  readonly end: Layout;
  /** The end marker has the command's own parameters. */
  readonly endRepeats?: boolean;
  /** Whether the command is whole without any script. */
  readonly standsAlone?: boolean;
  /** Parameters that the scripts already tell, unless they are given. */
  implied(json: JsonObject): JsonObject;
}

function summaryOf(options: unknown): string {
  return Array.isArray(options) ? options.map((option) => (isObject(option) ? option.text : '')).join('/') : '';
}

function conditional(otherwise: Layout, end: Layout): Block {
  return { body: 'then', branches: { else: otherwise }, end, implied: (json) => ({ hasElse: 'else' in json }) };
}

function visit(branches: Block['branches'], end: Layout): Block {
  const implied = (json: JsonObject): JsonObject => ({ hasBranches: Object.keys(branches).some((key) => key in json) });
  return { branches, end, standsAlone: true, implied };
}

export const BLOCKS = new Map<Layout, Block>([
  [layouts.If, conditional(layouts.Else, layouts.EndIf)],
  [layouts.BattleIf, conditional(layouts.BattleElse, layouts.BattleEndIf)],
  [layouts.Loop, { body: 'body', branches: {}, end: layouts.EndLoop, implied: () => ({}) }],
  [layouts.OpenShop, visit({ traded: layouts.OnTrade, left: layouts.OnNoTrade }, layouts.EndShop)],
  [layouts.ShowInn, visit({ stayed: layouts.OnStay, left: layouts.OnNoStay }, layouts.EndInn)],
  [
    layouts.ShowChoices,
    {
      hasOptions: true,
      branches: { cancelled: layouts.ChoiceOption },
      end: layouts.EndChoices,
      implied: (json) => ({ summary: summaryOf(json.options), cancel: 'cancelled' in json ? 'branch' : 'ignore' }),
    },
  ],
  [
    layouts.StartBattle,
    {
      branches: { won: layouts.OnVictory, escaped: layouts.OnEscape, lost: layouts.OnDefeat },
      end: layouts.EndBattle,
      standsAlone: true,
      implied: (json) => ({
        onEscape: 'escaped' in json ? 'branch' : 'forbid',
        onDefeat: 'lost' in json ? 'branch' : 'gameOver',
      }),
    },
  ],
]);

// A patch's longer form nests as its stock command does.
for (const layout of layouts.PATCH_LAYOUTS) {
  const block = layout.stock && BLOCKS.get(layout.stock);
  if (block) BLOCKS.set(layout, { ...block, endRepeats: layout.stock === layouts.Loop });
}

/** The marker that closes the block which `head` opens. */
export function endMarker({ end, endRepeats }: Block, head: EventCommand): EventCommand {
  return { ...end.encode(), ...(endRepeats && { parameters: [...head.parameters] }) };
}

/** Commands whose further lines are commands of their own, which the JSON form lists under `text`. */
export const CONTINUED = new Map<Layout, Layout>([
  [layouts.ShowMessage, layouts.MessageLine],
  [layouts.Comment, layouts.CommentLine],
]);

/** Commands that only give a script its shape. */
export const MARKERS: ReadonlySet<Layout> = new Set([
  layouts.EndOfBody,
  ...CONTINUED.values(),
  ...[...BLOCKS.values()].flatMap((block) => [...Object.values(block.branches), block.end]),
]);

export function scriptKeys(block: Block): string[] {
  return [
    ...(block.body ? [block.body] : []),
    ...(block.hasOptions ? ['options'] : []),
    ...Object.keys(block.branches),
  ];
}

/** Whether the command means nothing on its own, so that only the flat form with `indent` may hold it alone. */
export function needsIndent(layout: Layout): boolean {
  const block = BLOCKS.get(layout);
  return block ? !block.standsAlone : MARKERS.has(layout);
}

/** The marker of a branch. The only marker with parameters is that of the choices' cancel branch. */
export function branchMarker(layout: Layout): ReturnType<Layout['encode']> {
  return layout === layouts.ChoiceOption ? layouts.cmd.choiceOption({ index: layouts.CANCEL_OPTION }) : layout.encode();
}
