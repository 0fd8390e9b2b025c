import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  /** Shown at the right end of the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Props): JSX.Element {
  return (
    <section class="tools-section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
