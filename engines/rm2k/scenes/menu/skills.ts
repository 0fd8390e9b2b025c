import { drawText, fillSystemBackground, type Painter } from '../../draw';
import { canUseSkill, partyMembers, skillById } from '../../rules';
import type { ActorState } from '../../state/actor';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import {
  box,
  cancels,
  confirms,
  createList,
  DIGIT,
  drawCondition,
  drawHelp,
  drawLevel,
  drawPanel,
  drawPoints,
  drawSkillList,
  entryCount,
  HELP_BOX,
  hpDigits,
  TEXT_TOP,
  updateList,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { beginUse } from './begin-use';

export interface SkillsScene {
  kind: 'skills';
  /** The user's place in the party. */
  place: number;
  list: List;
}

const USER_BOX = box(0, 32, 320, 32);
const LIST_BOX = box(0, 64, 320, 176);
const Column = { level: 80, condition: 124, hpSlash: 202, sp: 250 } as const;
const SP_DIGITS = 3;

export function createSkillsScene(game: Game, place: number): SkillsScene {
  const count = entryCount(partyMembers(game)[place].skills);
  return { kind: 'skills', place, list: createList(count, { rows: 10, columns: 2 }) };
}

function isUsable(game: Game, actor: ActorState, skillId: number): boolean {
  const skill = skillById(game, skillId);
  return skill !== undefined && canUseSkill(game, actor, skill);
}

function drawUser(paint: Painter, actor: ActorState): void {
  const digits = hpDigits(paint.game);
  drawText(paint, actor.name, 0, TEXT_TOP);
  drawLevel(paint, actor, Column.level, TEXT_TOP);
  drawCondition(paint, actor, Column.condition, TEXT_TOP);
  drawPoints(paint, actor, 'hp', Column.hpSlash - digits * DIGIT, TEXT_TOP, digits);
  drawPoints(paint, actor, 'sp', Column.sp, TEXT_TOP, SP_DIGITS);
}

export const skillsScene: SceneBehaviour<SkillsScene> = {
  kind: 'skills',
  name: 'menu',
  update(game, { place, list }) {
    updateList(game, list);
    const actor = partyMembers(game)[place];
    const id = actor.skills[list.index] ?? 0;
    if (cancels(game)) popScene(game);
    else if (confirms(game)) beginUse(game, { kind: 'skill', id, place }, isUsable(game, actor, id));
  },
  draw(paint, game, { place, list }) {
    const actor = partyMembers(game)[place];
    fillSystemBackground(paint);
    drawHelp(paint, HELP_BOX, skillById(game, actor.skills[list.shownIndex] ?? 0)?.description ?? '');
    drawPanel(paint, USER_BOX, () => drawUser(paint, actor));
    drawSkillList(paint, LIST_BOX, list, actor.skills, (skillId) => isUsable(game, actor, skillId), actor);
  },
};
