import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  icon?: IconName;
  look?: 'primary' | 'quiet' | 'danger';
  /** It takes the focus when its screen or panel opens. */
  first?: boolean;
  disabled?: boolean;
  /** For screen readers, where the visible words are not enough. */
  label?: string;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ icon, look, first, disabled, label, onClick, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''}`}
      data-first={first || undefined}
      disabled={disabled}
      aria-label={label}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button quiet icon-only" aria-label={label} title={label} onClick={() => onClick()}>
      <Icon name={icon} />
    </button>
  );
}
