import type { VNode } from 'preact';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: 'M19 12H5m6-6-6 6 6 6',
  backlog: 'M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12.5h5',
  camera: 'M4 8h3l2-3h6l2 3h3v11H4zM15 13a3 3 0 1 1-6 0 3 3 0 0 1 6 0',
  check: 'm5 13 4 4L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  export: 'M12 15V4M8 8l4-4 4 4M5 14v6h14v-6',
  fastForward: 'M4 6v12l8-6zM13 6v12l8-6z',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5',
  film: 'M4 5h16v14H4zM8 5v14M16 5v14M4 12h4M16 12h4',
  folder: 'M3 6h6l2 2h10v11H3z',
  fullScreen: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  import: 'M12 4v11M8 11l4 4 4-4M5 14v6h14v-6',
  info: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 11v5M12 8v.01',
  keyboard: 'M3 7h18v11H3zM7 11h.01M11 11h.01M15 11h2M8 14.5h8',
  language: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  library: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M6 12a.5.5 0 1 1 0-.01M12.5 12a.5.5 0 1 1 0-.01M19 12a.5.5 0 1 1 0-.01',
  package: 'M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 5v14l12-7z',
  plus: 'M12 5v14M5 12h14',
  power: 'M12 3v8M7 6.5a8 8 0 1 0 10 0',
  record: 'M18 12a6 6 0 1 1-12 0 6 6 0 0 1 12 0',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  rewind: 'M20 6v12l-8-6zM11 6v12l-8-6z',
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 20 20',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  star: 'm12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6L12 17l-5.3 2.9 1.1-6L3.4 9.8l6-.8z',
  states: 'M7 4h10v16l-5-4-5 4z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  warning: 'M12 4 2.5 20h19zM12 10v4M12 17v.01',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A koma: a spinning top. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <g transform="rotate(14 16 18)">
        <path class="logo-stem" d="M14.5 2h3v9h-3zM14.5 24h3L16 31z" />
        <path class="logo-body" d="M3 13c0 6 8 10 13 13 5-3 13-7 13-13z" />
        <ellipse class="logo-face" cx="16" cy="13" rx="13" ry="4.5" />
        <ellipse class="logo-body" cx="16" cy="12.7" rx="7" ry="2.2" />
        <path class="logo-stem" d="M14.5 4h3v9h-3z" />
      </g>
    </svg>
  );
}
