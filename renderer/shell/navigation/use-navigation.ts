import { useEffect } from 'preact/hooks';
import type { ShellModel } from '../model';
import { activateFocused, moveFocus } from './focus';
import type { Direction } from './geometry';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** The screen or panel that has the input; there is none while a game has it. */
function topLayer(): Element | undefined {
  return [...document.querySelectorAll('[data-layer]')].at(-1);
}

/** Inside text, left and right belong to the caret until it reaches an end. */
function movesCaret(target: EventTarget | null, direction: Direction): boolean {
  if (!(target instanceof HTMLInputElement) || target.selectionStart === null) return false;
  if (direction === 'left') return target.selectionEnd !== 0;
  return direction === 'right' && target.selectionStart < target.value.length;
}

/** Left and right adjust a page's controls, so going back is the sure way to its tabs. */
function goBack(shell: ShellModel, layer: Element): void {
  const isSteered = document.documentElement.classList.contains('steered');
  const tab = layer.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]');
  if (tab && isSteered && document.activeElement?.closest('[role="tabpanel"]')) tab.focus();
  else shell.back();
}

/** Lets arrow keys and pads work every screen of the shell. */
export function useNavigation(shell: ShellModel): void {
  useEffect(() => {
    const { classList } = document.documentElement;
    const onKey = (event: KeyboardEvent): void => {
      const layer = topLayer();
      if (!layer || shell.isCapturing || event.isComposing) return;
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const direction = ARROWS[event.key];
      if (direction && !movesCaret(event.target, direction)) {
        event.preventDefault();
        classList.add('steered');
        moveFocus(layer, direction);
      } else if (event.key === 'Escape' && !event.repeat) {
        goBack(shell, layer);
      }
    };
    const onPointer = (): void => classList.remove('steered');
    const stopPads = shell.controller.on('navigate', (command) => {
      const layer = topLayer();
      if (!layer) return;
      // Browsers show no focus ring for a pad.
      classList.add('steered');
      if (command === 'cancel') goBack(shell, layer);
      else if (command === 'confirm') activateFocused(layer);
      else moveFocus(layer, command);
    });
    window.addEventListener('keydown', onKey);
    window.addEventListener('pointerdown', onPointer);
    return () => {
      stopPads();
      window.removeEventListener('keydown', onKey);
      window.removeEventListener('pointerdown', onPointer);
    };
  }, [shell]);
}
