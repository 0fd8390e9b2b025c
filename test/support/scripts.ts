import { cmd, type Steps } from '../../formats/commands';
import { start, type ProjectSpec, type Run } from './engine';

export const set = (target: number, value: number) => cmd.setVariable({ target, operation: 'set', value });
export const add = (target: number, value = 1) => cmd.setVariable({ target, operation: 'add', value });
export const turnOn = (target: number) => cmd.setSwitch({ target, to: 'on' });
export const turnOff = (target: number) => cmd.setSwitch({ target, to: 'off' });
export const wait = (tenths: number) => cmd.wait({ tenths });

/** Writes a digit at the end of variable 1, so that its value spells the order in which things ran. */
export const mark = (digit: number) => [
  cmd.setVariable({ target: 1, operation: 'multiply', value: 10 }),
  add(1, digit),
];

/** Runs the first tick of a script that starts by itself, once. It is the map's last event. */
export function runScript(steps: Steps, spec: ProjectSpec = {}): Run {
  const autorun = { trigger: 'autorun', layer: 'below', at: [19, 14], run: [steps, cmd.eraseEvent()] } as const;
  return start({ ...spec, events: [...(spec.events ?? []), { ...autorun, at: [...autorun.at] }] }).ticks(1);
}
