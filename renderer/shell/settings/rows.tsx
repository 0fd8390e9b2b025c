import type { ComponentChildren, VNode } from 'preact';
import type { GlobalSettings } from '../../../playback/settings';
import { useShell } from '../context';
import { IconButton } from '../ui/button';
import { Choice, Field, Slider, Switch, type NumberRange } from '../ui/field';
import type { Scope } from './scope';

/** A game's language has a panel of its own. */
type NameOf<Value> = {
  [Name in keyof GlobalSettings]: GlobalSettings[Name] extends Value ? Name : never;
}[Exclude<keyof GlobalSettings, 'translation'>];

export type RowName = NameOf<string | number | boolean>;

interface RowProps<Name> {
  scope: Scope;
  name: Name;
}

/** A setting's row. A value that a game has for itself can be handed back. */
export function SettingRow({ scope, name, children }: RowProps<RowName> & { children: ComponentChildren }): VNode {
  const { settings } = useShell().text;
  const [title, hint] = settings.rows[name];
  return (
    <Field name={title} hint={hint}>
      {children}
      {scope.isOneGame && (
        <span class="reset-place">
          {name in scope.own && (
            <IconButton icon="restart" label={settings.followGlobal(title)} onClick={() => scope.reset(name)} />
          )}
        </span>
      )}
    </Field>
  );
}

export function ChoiceRow<Name extends NameOf<string>>(
  props: RowProps<Name> & { choices: readonly GlobalSettings[Name][]; names: Record<GlobalSettings[Name], string> },
): VNode {
  const { scope, name, choices, names } = props;
  const [label] = useShell().text.settings.rows[name];
  return (
    <SettingRow scope={scope} name={name}>
      <Choice
        label={label}
        value={scope.values[name]}
        choices={choices}
        nameOf={(choice) => names[choice]}
        onChange={(value) => scope.set({ [name]: value })}
      />
    </SettingRow>
  );
}

export function SwitchRow({ scope, name }: RowProps<NameOf<boolean>>): VNode {
  const [label] = useShell().text.settings.rows[name];
  return (
    <SettingRow scope={scope} name={name}>
      <Switch label={label} value={scope.values[name]} onChange={(value) => scope.set({ [name]: value })} />
    </SettingRow>
  );
}

export function SliderRow({ scope, name, range }: RowProps<NameOf<number>> & { range: NumberRange }): VNode {
  const [label] = useShell().text.settings.rows[name];
  return (
    <SettingRow scope={scope} name={name}>
      <Slider
        label={label}
        range={range}
        value={scope.values[name]}
        onDrag={(value) => scope.preview({ [name]: value })}
        onChange={(value) => scope.set({ [name]: value })}
      />
    </SettingRow>
  );
}
