import type { ComponentChildren, VNode } from 'preact';

/** A row of a form: what it is on the left, its controls on the right. */
export function Field({ name, hint, children }: { name: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <p>
        {name}
        {hint && <small>{hint}</small>}
      </p>
      <div class="controls">{children}</div>
    </div>
  );
}

interface ControlProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>(
  props: ControlProps<Value> & { choices: readonly Value[]; nameOf(choice: Value): string },
): VNode {
  const { label, value, choices, nameOf, onChange } = props;
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {nameOf(choice)}
        </option>
      ))}
    </select>
  );
}

export function Switch({ label, value, onChange }: ControlProps<boolean>): VNode {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    />
  );
}

export interface NumberRange {
  min: number;
  max: number;
  step: number;
  unit: string;
}

export function Slider(props: ControlProps<number> & { range: NumberRange; onDrag(value: number): void }): VNode {
  const { label, value, onChange, onDrag } = props;
  const { unit, ...limits } = props.range;
  return (
    <>
      <input
        type="range"
        aria-label={label}
        {...limits}
        value={value}
        onInput={(event) => onDrag(event.currentTarget.valueAsNumber)}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="reading" aria-hidden="true">
        {value}
        {unit}
      </span>
    </>
  );
}
