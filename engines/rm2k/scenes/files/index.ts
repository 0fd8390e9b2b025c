import { saveGame } from '../../saves';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { Button, isPressed, isRepeated } from '../../state/input';
import { clamp, wrap } from '../../state/numbers';
import { popScene, restartGame } from '../../state/stage';
import { accepts, advanceArrowBlink, advanceCursorBlink, cancels, confirms } from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { drawFiles } from './draw';
import { SLIDE_TICKS, SLOT_COUNT, SLOTS_IN_VIEW, type FilesScene } from './record';

export function createFilesScene(game: Game, kind: FilesScene['kind']): FilesScene {
  const slot = newestSlot(game);
  const topSlot = Math.max(1, slot - SLOTS_IN_VIEW + 1);
  return { kind, slot, topSlot, slidFrom: topSlot, slideTicksLeft: 0, cursorBlink: 0, arrowBlink: 0 };
}

function newestSlot(game: Game): number {
  let newest = { slot: 1, timestamp: -Infinity };
  for (let slot = 1; slot <= SLOT_COUNT; slot++) {
    const save = game.saves.get(slot);
    if (typeof save === 'object' && save.title.timestamp > newest.timestamp) {
      newest = { slot, timestamp: save.title.timestamp };
    }
  }
  return newest.slot;
}

function steer(game: Game, scene: FilesScene, button: number, step: number): void {
  if (!isRepeated(game, button)) return;
  // Only a fresh press of an arrow goes round the ends.
  const goesRound = Math.abs(step) === 1 && isPressed(game, button);
  const slot = goesRound ? wrap(scene.slot - 1 + step, SLOT_COUNT) + 1 : clamp(scene.slot + step, 1, SLOT_COUNT);
  if (slot !== scene.slot) playSystemSound(game, 'cursorSe');
  scene.slot = slot;
}

function updateFiles(game: Game, scene: FilesScene, choose: () => void): void {
  scene.arrowBlink = advanceArrowBlink(scene.arrowBlink);
  scene.cursorBlink = advanceCursorBlink(scene.cursorBlink);
  if (scene.slideTicksLeft > 0) {
    scene.slideTicksLeft--;
    return;
  }
  if (cancels(game)) return popScene(game);
  if (confirms(game)) return choose();

  steer(game, scene, Button.down, 1);
  steer(game, scene, Button.up, -1);
  steer(game, scene, Button.pageDown, SLOTS_IN_VIEW);
  steer(game, scene, Button.pageUp, -SLOTS_IN_VIEW);
  scene.slidFrom = scene.topSlot;
  scene.topSlot = clamp(scene.topSlot, scene.slot - SLOTS_IN_VIEW + 1, scene.slot);
  if (scene.topSlot !== scene.slidFrom) scene.slideTicksLeft = SLIDE_TICKS;
}

export const saveScene: SceneBehaviour<FilesScene> = {
  kind: 'save',
  name: 'save',
  update: (game, scene) =>
    updateFiles(game, scene, () => {
      accepts(game);
      saveGame(game, scene.slot);
      popScene(game);
    }),
  draw: drawFiles,
};

export const loadScene: SceneBehaviour<FilesScene> = {
  kind: 'load',
  name: 'load',
  update: (game, scene) =>
    updateFiles(game, scene, () => {
      const { slot } = scene;
      if (accepts(game, typeof game.saves.get(slot) === 'object')) restartGame(game, { kind: 'save', slot });
    }),
  draw: drawFiles,
};
