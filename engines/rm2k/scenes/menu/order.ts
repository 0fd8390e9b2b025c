import { drawText, fillSystemBackground } from '../../draw';
import { partyMembers } from '../../rules';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import {
  accepts,
  box,
  cancels,
  confirms,
  createList,
  drawCommands,
  drawPanel,
  LINE,
  NO_CURSOR,
  selectEntry,
  TEXT_TOP,
  updateList,
  type List,
} from '../../widgets';
import { refreshHeroSprite } from '../../world/hero-sprite';
import type { SceneBehaviour } from '../behaviour';
import { wordsFor } from './words';

export interface OrderScene {
  kind: 'order';
  /** The present places of the members picked so far, in their new order. */
  picked: number[];
  members: List;
  /** Confirm or redo, asked once all are picked. */
  verdict: List;
}

const MEMBERS_BOX = box(68, 48, 88, 80);
const PICKED_BOX = box(164, 48, 88, 80);
const CONFIRM_BOX = box(120, 144, 80, 48);
const CONFIRM = 0;

export function createOrderScene(game: Game): OrderScene {
  return { kind: 'order', picked: [], members: createList(game.state.party.party.length), verdict: createList(2) };
}

function isComplete({ picked, members }: OrderScene): boolean {
  return picked.length === members.count;
}

function pickMember(game: Game, scene: OrderScene): void {
  const { picked, members } = scene;
  updateList(game, members);
  if (cancels(game)) {
    if (picked.pop() === undefined) popScene(game);
  } else if (confirms(game)) {
    if (picked.includes(members.index)) return playSystemSound(game, 'cancelSe');
    accepts(game);
    picked.push(members.index);
    if (!isComplete(scene)) return;
    selectEntry(members, NO_CURSOR);
    selectEntry(scene.verdict, CONFIRM);
  }
}

function confirmOrRedo(game: Game, scene: OrderScene): void {
  updateList(game, scene.verdict);
  if (cancels(game)) return startOver(scene);
  if (!confirms(game)) return;
  if (scene.verdict.index !== CONFIRM) {
    playSystemSound(game, 'cancelSe');
    return startOver(scene);
  }
  accepts(game);
  const { party } = game.state;
  party.party = scene.picked.map((place) => party.party[place]);
  // The screen is still drawn while it fades, now from the new order.
  scene.picked = scene.picked.map((_, place) => place);
  refreshHeroSprite(game);
  popScene(game);
}

function startOver(scene: OrderScene): void {
  scene.picked = [];
  selectEntry(scene.members, 0);
}

export const orderScene: SceneBehaviour<OrderScene> = {
  kind: 'order',
  name: 'menu',
  update: (game, scene) => (isComplete(scene) ? confirmOrRedo : pickMember)(game, scene),
  draw(paint, game, scene) {
    const names = partyMembers(game).map(({ name }) => name);
    const waiting = names.map((name, place) => (scene.picked.includes(place) ? '' : name));
    const { confirm, redo } = wordsFor(game);
    fillSystemBackground(paint);
    drawCommands(paint, MEMBERS_BOX, scene.members, waiting);
    drawPanel(paint, PICKED_BOX, () => {
      scene.picked.forEach((place, line) => drawText(paint, names[place], 0, line * LINE + TEXT_TOP));
    });
    if (isComplete(scene)) drawCommands(paint, CONFIRM_BOX, scene.verdict, [confirm, redo]);
  },
};
