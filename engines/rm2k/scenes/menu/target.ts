import { SkillScope } from '../../../../formats/lcf';
import { drawFace, drawText, fillSystemBackground, type Painter } from '../../draw';
import { itemCount, partyMembers, skillCost, skillOfItem } from '../../rules';
import type { ActorState } from '../../state/actor';
import { isSilentIn, playSound, playSystemSound } from '../../state/audio';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import {
  box,
  cancels,
  confirms,
  createList,
  drawCaption,
  drawCondition,
  drawInside,
  drawLabelled,
  drawLevel,
  drawPanel,
  LINE,
  NO_CURSOR,
  TEXT_TOP,
  updateList,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { drawMemberCursor, drawMemberPoints, MEMBER_PITCH } from './members';
import { applyUse, skillOfUse, itemOf, type MenuUse } from './use';

/** Whom to use an item or a skill on. It stays open, for using it again. */
export interface TargetScene {
  kind: 'target';
  use: MenuUse;
  /** Has a cursor only if there is a choice. */
  members: List;
}

const NAME_BOX = box(0, 0, 136, 32);
const SUPPLY_BOX = box(0, 32, 136, 32);
const MEMBERS_BOX = box(136, 0, 184, 240);
const MEMBER_CURSOR = { x: 196, width: 120 };
const TEXT_X = 56;

export function createTargetScene(game: Game, use: MenuUse): TargetScene {
  const isFixed = reachesAll(game, use) || ownPlace(game, use) !== undefined;
  return { kind: 'target', use, members: createList(game.state.party.party.length, {}, isFixed ? NO_CURSOR : 0) };
}

function reachesAll(game: Game, use: MenuUse): boolean {
  const skill = skillOfUse(game, use);
  return skill ? skill.scope === SkillScope.values.party : (itemOf(game, use)?.entireParty ?? false);
}

/** The user's place, for a skill that reaches nobody else. */
function ownPlace(game: Game, use: MenuUse): number | undefined {
  return use.kind === 'skill' && skillOfUse(game, use)?.scope === SkillScope.values.self ? use.place : undefined;
}

/** Undefined for the whole party. */
function targetPlace(game: Game, { use, members }: TargetScene): number | undefined {
  return members.index === NO_CURSOR ? ownPlace(game, use) : members.index;
}

/** How many of the item are left, or what the skill costs. */
function supplyOf(game: Game, use: MenuUse): number {
  if (use.kind === 'item') return itemCount(game, use.id);
  const skill = skillOfUse(game, use);
  return skill ? skillCost(game, partyMembers(game)[use.place], skill) : 0;
}

function canAfford(game: Game, use: MenuUse): boolean {
  if (use.kind === 'item') return supplyOf(game, use) > 0;
  const { currentHp, currentSp } = partyMembers(game)[use.place];
  return currentHp > 0 && currentSp >= supplyOf(game, use);
}

/** A skill is heard as the first sound of its animation. */
function playEffectSound(game: Game, use: MenuUse): void {
  const item = itemOf(game, use);
  const skill = item ? skillOfItem(game, item) : skillOfUse(game, use);
  if (!skill) return playSystemSound(game, 'itemSe');
  const timings = row(game.content.database.animations, skill.animationId)?.timings;
  const first = timings?.find(({ se }) => !isSilentIn(game, 'Sound', se.name));
  if (first) playSound(game, first.se);
}

function drawMember(paint: Painter, actor: ActorState, right: number, top: number): void {
  drawFace(paint, actor.faceName, actor.faceId, 0, top);
  drawText(paint, actor.name, TEXT_X, top + TEXT_TOP);
  drawLevel(paint, actor, TEXT_X, top + LINE + TEXT_TOP);
  drawCondition(paint, actor, TEXT_X, top + 2 * LINE + TEXT_TOP);
  drawMemberPoints(paint, actor, right, top);
}

export const targetScene: SceneBehaviour<TargetScene> = {
  kind: 'target',
  name: 'menu',
  update(game, scene) {
    const { use } = scene;
    updateList(game, scene.members);
    if (confirms(game)) {
      const place = targetPlace(game, scene);
      const target = place === undefined ? undefined : partyMembers(game)[place];
      if (canAfford(game, use) && applyUse(game, use, target)) playEffectSound(game, use);
      else playSystemSound(game, 'buzzerSe');
    }
    if (cancels(game)) popScene(game);
  },
  draw(paint, game, scene) {
    const { use } = scene;
    const { possessedItems, spCost } = game.content.database.terms;
    const members = partyMembers(game);
    const place = targetPlace(game, scene);
    fillSystemBackground(paint);
    drawCaption(paint, NAME_BOX, (itemOf(game, use) ?? skillOfUse(game, use))?.name ?? '');
    drawPanel(paint, SUPPLY_BOX, (width) => {
      drawLabelled(paint, use.kind === 'item' ? possessedItems : spCost, supplyOf(game, use), TEXT_TOP, width);
    });
    drawPanel(paint, MEMBERS_BOX);
    const reached = place === undefined ? members.length : 1;
    drawMemberCursor(paint, MEMBER_CURSOR, place ?? 0, reached, scene.members.cursorBlink);
    drawInside(paint, MEMBERS_BOX, (width) => {
      members.forEach((actor, index) => drawMember(paint, actor, width, index * MEMBER_PITCH));
    });
  },
};
