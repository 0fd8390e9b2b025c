import type { GameOptions } from '../../engines/rm2k';
import { getString } from '../../engines/rm2k/state/strings';
import { cmd, script, type Steps } from '../../formats/commands';
import type { EventCommand } from '../../formats/lcf';
import { start, type ProjectSpec, type Run } from './engine';

/** A patched game whose first event runs these steps once, after its first tick. */
export function runManiac(steps: Steps, spec: ProjectSpec = {}, options?: GameOptions): Run {
  const events = [{ trigger: 'autorun' as const, run: [steps, cmd.eraseEvent()] }, ...(spec.events ?? [])];
  return start({ edition: 'english2003', patches: { maniac: 1 }, ...spec, events }, options).ticks(1);
}

/** A command as the editor stores it. */
export function stored(code: number, parameters: number[], string = ''): EventCommand {
  return { code, indent: 0, string, parameters };
}

/** Works an expression out into a variable; by default into none. */
export function evaluate(text: string, target = 0): EventCommand {
  return cmd.maniacSetVariable({ target, value: { kind: 'expression', value: text } });
}

export function setText(id: number, value: string): EventCommand {
  return cmd.setString({ target: id, operation: { kind: 'set', source: { kind: 'string', value } } });
}

export function stringsOf(run: Run, ...ids: number[]): string[] {
  return ids.map((id) => getString(run.game, id));
}

function nested(head: EventCommand, steps: Steps, end: EventCommand): EventCommand[] {
  return script(
    head,
    script(steps, cmd.endOfBody()).map((command) => ({ ...command, indent: command.indent + 1 })),
    end,
  );
}

export function loopOf(head: EventCommand, ...steps: Steps[]): EventCommand[] {
  return nested(head, steps, { ...cmd.endLoop(), parameters: head.parameters });
}

export function branchOf(head: EventCommand, ...steps: Steps[]): EventCommand[] {
  return nested(head, steps, cmd.endIf());
}
