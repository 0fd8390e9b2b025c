import type { EventCommand } from '../lcf';
import { CANCEL_OPTION } from './families';
import type { InputOf } from './layout';
import { ALL_LAYOUTS, type PatchLayout, type StockLayout } from './table';

type Builders = { readonly [L in StockLayout | PatchLayout as L['name']]: (input?: InputOf<L>) => EventCommand };
type Input<Name extends keyof Builders> = NonNullable<Parameters<Builders[Name]>[0]>;

/** One builder for each layout, by its name: `cmd.wait({ tenths: 1 })`. */
export const cmd = Object.fromEntries(
  ALL_LAYOUTS.map((layout) => [layout.name, (input?: never) => layout.encode(input)]),
) as unknown as Builders;

/** Commands and blocks, nested to any depth. */
export type Steps = EventCommand | readonly Steps[];

/** The flat list that a page holds. */
export function script(...steps: readonly Steps[]): EventCommand[] {
  return steps.flatMap((step) => ('code' in step ? [step] : script(...step)));
}

function body(steps: Steps = []): EventCommand[] {
  return script(steps, cmd.endOfBody()).map((command) => ({ ...command, indent: command.indent + 1 }));
}

function branch(head: EventCommand, steps: Steps | undefined): Steps {
  return steps ? [head, body(steps)] : [];
}

/** Commands that span several lines, with the indents and end markers that the editor would write. */
export const block = {
  /** One message; each argument, or each part between line breaks, is a line. */
  say(...lines: readonly string[]): EventCommand[] {
    const parts = lines.join('\n').split('\n');
    return parts.map((text, index) => (index === 0 ? cmd.showMessage({ text }) : cmd.messageLine({ text })));
  },

  if(condition: Input<'if'>['condition'], then: Steps, otherwise?: Steps): EventCommand[] {
    const head = cmd.if({ condition, hasElse: otherwise !== undefined });
    return script(head, body(then), branch(cmd.else(), otherwise), cmd.endIf());
  },

  battleIf(condition: Input<'battleIf'>['condition'], then: Steps, otherwise?: Steps): EventCommand[] {
    const head = cmd.battleIf({ condition, hasElse: otherwise !== undefined });
    return script(head, body(then), branch(cmd.battleElse(), otherwise), cmd.battleEndIf());
  },

  loop(...steps: readonly Steps[]): EventCommand[] {
    return script(cmd.loop(), body(steps), cmd.endLoop());
  },

  /** `cancel` is the option that the cancel key picks, from one, or a branch of its own. */
  choices(options: readonly (readonly [text: string, steps: Steps])[], cancel: number | Steps = 0): EventCommand[] {
    const cancelBranch = typeof cancel === 'number' ? undefined : cancel;
    return script(
      cmd.showChoices({
        summary: options.map(([text]) => text).join('/'),
        cancel: typeof cancel === 'number' ? cancel : 'branch',
      }),
      options.map(([text, steps], index) => branch(cmd.choiceOption({ text, index }), steps)),
      branch(cmd.choiceOption({ index: CANCEL_OPTION }), cancelBranch),
      cmd.endChoices(),
    );
  },

  battle(input: Input<'startBattle'>, on: { victory?: Steps; escape?: Steps; defeat?: Steps }): EventCommand[] {
    return script(
      cmd.startBattle({ ...input, ...(on.escape && { onEscape: 'branch' }), ...(on.defeat && { onDefeat: 'branch' }) }),
      branch(cmd.onVictory(), on.victory ?? []),
      branch(cmd.onEscape(), on.escape),
      branch(cmd.onDefeat(), on.defeat),
      cmd.endBattle(),
    );
  },

  shop(input: Input<'openShop'>, on: { trade?: Steps; noTrade?: Steps }): EventCommand[] {
    const head = cmd.openShop({ ...input, hasBranches: true });
    return script(head, cmd.onTrade(), body(on.trade), cmd.onNoTrade(), body(on.noTrade), cmd.endShop());
  },

  inn(input: Input<'showInn'>, on: { stay?: Steps; noStay?: Steps }): EventCommand[] {
    const head = cmd.showInn({ ...input, hasBranches: true });
    return script(head, cmd.onStay(), body(on.stay), cmd.onNoStay(), body(on.noStay), cmd.endInn());
  },
};
