import { nearestToward, type Direction } from './geometry';

const FOCUSABLE = ':is(button, input, select, a[href], [tabindex="0"]):not(:disabled, [tabindex="-1"])';
const SCROLL_STEP_PX = 80;

function controlsOf(layer: Element): HTMLElement[] {
  return [...layer.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.offsetParent !== null);
}

/** Focuses the control marked `data-first`, else the first of the content, else any. */
export function focusFirst(layer: Element): void {
  const controls = controlsOf(layer);
  const marked = controls.find((control) => 'first' in control.dataset);
  (marked ?? controls.find((control) => control.closest('[data-pane]')) ?? controls[0])?.focus({ preventScroll: true });
}

/** What an arrow key or the pad's cross does: adjust the focused control if it takes that direction, else leave it. */
export function moveFocus(layer: Element, direction: Direction): void {
  const current = document.activeElement;
  if (!(current instanceof HTMLElement) || !layer.contains(current)) return focusFirst(layer);
  const isSideways = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  if (isSideways ? adjust(current, sign) : scrollText(current, sign)) return;

  // Controls that are scrolled out of sight lie behind whatever borders their pane, so the pane is searched first.
  const pane = current.closest('[data-pane]');
  for (const scope of pane ? [pane, layer] : [layer]) {
    const others = controlsOf(scope).filter((control) => control !== current && isReachable(control, pane, direction));
    const boxes = others.map((control) => control.getBoundingClientRect());
    const next = others[nearestToward(current.getBoundingClientRect(), boxes, direction)];
    if (!next) continue;
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: 'nearest' });
    return;
  }
}

/** What the pad's confirm button does. */
export function activateFocused(layer: Element): void {
  const current = document.activeElement;
  if (!(current instanceof HTMLElement) || !layer.contains(current)) focusFirst(layer);
  else if (current instanceof HTMLSelectElement) choose(current, (current.selectedIndex + 1) % current.length);
  else current.click();
}

function isReachable(control: HTMLElement, fromPane: Element | null, direction: Direction): boolean {
  const pane = control.closest('[data-pane]');
  if (!pane || pane === fromPane) return true;
  // Panes that stand side by side are entered sideways only.
  if (fromPane && (direction === 'up' || direction === 'down')) return false;
  const [box, visible] = [control.getBoundingClientRect(), pane.getBoundingClientRect()];
  return box.bottom > visible.top && box.top < visible.bottom;
}

/** At its first value a control lets go of "left", so that what stands to its left can be reached. */
function adjust(control: HTMLElement, sign: number): boolean {
  if (control instanceof HTMLSelectElement) return choose(control, control.selectedIndex + sign);
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  const before = control.value;
  control.stepUp(sign);
  if (control.value === before) return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function choose(select: HTMLSelectElement, index: number): boolean {
  if (index < 0 || index >= select.length) return false;
  select.selectedIndex = index;
  select.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

function scrollText(control: HTMLElement, sign: number): boolean {
  if (!('scrolls' in control.dataset)) return false;
  const before = control.scrollTop;
  control.scrollTop += sign * SCROLL_STEP_PX;
  return control.scrollTop !== before;
}
