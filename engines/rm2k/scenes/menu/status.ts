import { drawFace, drawText, fillSystemBackground, TextColour, type Painter } from '../../draw';
import { classOf, COMBAT_STATS, nextLevelExp, partyMembers, statOf } from '../../rules';
import { BACK_ROW, type ActorState } from '../../state/actor';
import { popScene } from '../../state/stage';
import {
  box,
  cancels,
  drawCondition,
  drawLabelled,
  drawPanel,
  drawPurse,
  FACE,
  LINE,
  pointsColour,
  pointsOf,
  TEXT_TOP,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { drawWorn } from './equipment';
import { switchMember } from './members';
import { wordsFor } from './words';

export interface StatusScene {
  kind: 'status';
  /** The actor's place in the party. */
  place: number;
}

const PROFILE_BOX = box(0, 0, 124, 208);
const GOLD_BOX = box(0, 208, 124, 32);
const POINTS_BOX = box(124, 0, 196, 64);
const STATS_BOX = box(124, 64, 196, 80);
const WORN_BOX = box(124, 144, 196, 96);
const Column = { indent: 36, level: 78, value: 90, max: 138 } as const;

export function createStatusScene(place: number): StatusScene {
  return { kind: 'status', place };
}

function drawProfile(paint: Painter, actor: ActorState, width: number): void {
  const { game } = paint;
  const words = wordsFor(game);
  const lineY = (line: number): number => FACE + line * LINE + TEXT_TOP;
  drawText(paint, actor.row === BACK_ROW ? words.backRow : words.frontRow, width, TEXT_TOP, TextColour.normal, 'right');
  drawFace(paint, actor.faceName, actor.faceId, 0, 0);
  [words.name, words.class, words.title, words.condition].forEach((label, index) => {
    drawText(paint, label, 0, lineY(2 * index), TextColour.label);
  });
  [actor.name, classOf(game, actor)?.name ?? '', actor.title].forEach((value, index) => {
    drawText(paint, value, Column.indent, lineY(2 * index + 1));
  });
  drawCondition(paint, actor, Column.indent, lineY(7));
  drawLabelled(paint, game.content.database.terms.level, actor.level, lineY(8), Column.level);
}

function drawFractions(paint: Painter, actor: ActorState): void {
  const { game } = paint;
  const { terms } = game.content.database;
  const lines = [
    { label: terms.healthPoints, ...pointsOf(game, actor, 'hp'), colour: pointsColour(game, actor, 'hp') },
    { label: terms.spiritPoints, ...pointsOf(game, actor, 'sp'), colour: pointsColour(game, actor, 'sp') },
    {
      label: terms.expShort,
      current: actor.exp,
      max: nextLevelExp(game, actor) ?? '-------',
      colour: TextColour.normal,
    },
  ];
  lines.forEach(({ label, current, max, colour }, line) => {
    const y = line * LINE + TEXT_TOP;
    drawText(paint, label, 1, y, TextColour.label);
    drawText(paint, String(current), Column.value, y, colour, 'right');
    drawText(paint, '/', Column.value, y);
    drawText(paint, String(max), Column.max, y, TextColour.normal, 'right');
  });
}

export const statusScene: SceneBehaviour<StatusScene> = {
  kind: 'status',
  name: 'menu',
  update(game, { place }) {
    if (cancels(game)) popScene(game);
    else switchMember(game, place, createStatusScene);
  },
  draw(paint, game, { place }) {
    const actor = partyMembers(game)[place];
    const { terms } = game.content.database;
    fillSystemBackground(paint);
    drawPanel(paint, PROFILE_BOX, (width) => drawProfile(paint, actor, width));
    drawPurse(paint, GOLD_BOX);
    drawPanel(paint, POINTS_BOX, () => drawFractions(paint, actor));
    drawPanel(paint, STATS_BOX, () => {
      COMBAT_STATS.forEach((stat, line) => {
        drawLabelled(paint, terms[stat], statOf(game, actor, stat), line * LINE + TEXT_TOP, Column.value);
      });
    });
    drawPanel(paint, WORN_BOX, () => {
      actor.equipped.forEach((_, slot) => drawWorn(paint, actor, slot, slot * LINE + TEXT_TOP));
    });
  },
};
