import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell } from '../context';
import { focusFirst } from '../navigation/focus';
import { IconButton } from './button';

interface PanelProps {
  title: string;
  subtitle?: string;
  shape?: 'narrow' | 'wide' | 'drawer';
  /** Buttons along the bottom. */
  actions?: ComponentChildren;
  /** A column to the left of the content. */
  aside?: ComponentChildren;
  /** False while the content is being fetched; the focus is placed once it is there. */
  isReady?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, subtitle, shape, actions, aside, isReady = true, children }: PanelProps): VNode {
  const shell = useShell();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (panel.current && isReady) focusFirst(panel.current);
  }, [isReady]);
  const closeFromOutside = (event: MouseEvent): void => {
    if (event.target === event.currentTarget) shell.back();
  };
  return (
    <div class={`scrim ${shape ?? ''}`} onMouseDown={closeFromOutside}>
      <section ref={panel} class="panel" role="dialog" aria-modal="true" aria-label={title} data-layer>
        <header>
          <div>
            <h2 title={title}>{title}</h2>
            {subtitle && <p>{subtitle}</p>}
          </div>
          <IconButton icon="close" label={shell.text.common.close} onClick={() => shell.back()} />
        </header>
        <div class="panel-middle">
          {aside}
          <div class="panel-body" data-pane>
            {children}
          </div>
        </div>
        {actions && <footer>{actions}</footer>}
      </section>
    </div>
  );
}
