import {
  type ActorTarget,
  ChangeBattleCommands,
  ChangeClass,
  ChangeExp,
  ChangeLevel,
  ChangeSkills,
  ChangeStat,
} from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { addBattleCommand, changeClass, removeBattleCommand } from '../rules/classes';
import { showMessage } from '../message';
import { type LevelUp, gainExp, setLevel } from '../rules/experience';
import { forgetSkill, learnSkill } from '../rules/skills';
import { changeStat } from '../rules/stats';
import { isInBattle } from '../rules/troop';
import { levelUpLines, asPage } from '../rules/wording';
import { NOTHING, warn } from '../script';
import { type Behaviour, implement, type CommandHandler } from '../script/behaviour';
import type { ActorState } from '../state/actor';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { canShowMessage } from '../state/message';
import { isForeground } from '../state/thread';
import { checkGameOver } from '../world';
import { changeActors, pickActors, signedAmount } from './actors-operands';
import { simpleHandler, valueOf } from './operands';

/** A handler that makes actors advance, and can tell of it in a message with a page for each. */
function advanceActors(
  target: ActorTarget,
  tells: boolean,
  advance: (game: Game, actor: ActorState) => LevelUp,
): CommandHandler {
  const pick = pickActors(target);
  return (game, thread) => {
    const { state } = game;
    if (tells && !canShowMessage(state.message, true)) return 'retry';
    const advances = pick(game, thread).map((actor) => ({ actor, gained: advance(game, actor) }));
    if (checkGameOver(game) || !tells) return 'next';
    const lines = advances.flatMap(({ actor, gained }) => asPage(levelUpLines(game, actor, gained)));
    if (lines.length > 0) {
      (isInBattle(game) ? state.battleThread : state.foreground).waitsForMessage = true;
      showMessage(game, { lines, fromForeground: isForeground(thread), showsFace: false });
    }
    return 'next';
  };
}

const changeExp = implement(ChangeExp, ({ actors, operation, amount, showMessage: tells }) => {
  const change = signedAmount(operation, amount);
  return advanceActors(actors, tells, (game, actor) => gainExp(game, actor, change(game)));
});

const changeLevel = implement(ChangeLevel, ({ actors, operation, amount, showMessage: tells }) => {
  const change = signedAmount(operation, amount);
  return advanceActors(actors, tells, (game, actor) => setLevel(game, actor, actor.level + change(game)));
});

const changeBaseStat = implement(ChangeStat, ({ actors, operation, stat, amount }) => {
  if (stat === 'unknown') return NOTHING;
  const change = signedAmount(operation, amount);
  return changeActors(actors, (game, actor) => changeStat(game, actor, stat, change(game)));
});

const changeSkills = implement(ChangeSkills, ({ actors, operation, skill }) => {
  const skillId = valueOf(skill);
  return changeActors(actors, (game, actor) => {
    if (operation === 'add') learnSkill(game, actor, skillId(game));
    else forgetSkill(actor, skillId(game));
  });
});

const changeActorClass = implement(ChangeClass, (parameters, { rules, content }) => {
  const { actors, class: classId, resetLevel, skills, stats, showMessage: tells } = parameters;
  if (!rules.actorClasses) return NOTHING;
  if (classId !== 0 && !row(content.database.classes, classId)) {
    return simpleHandler((game, thread) => warn(game, thread, phrase('script.noClass', { id: classId })));
  }
  return advanceActors(actors, tells, (game, actor) =>
    changeClass(game, actor, {
      classId,
      level: resetLevel ? 1 : actor.level,
      skills: skills === 'unknown' ? 'keep' : skills,
      stats: stats === 'unknown' ? 'keep' : stats,
    }),
  );
});

const changeBattleCommands = implement(ChangeBattleCommands, ({ actors, command, operation }, { rules }) => {
  if (!rules.actorClasses) return NOTHING;
  const pick = pickActors(actors);
  return (game, thread) => {
    for (const actor of pick(game, thread)) {
      if (operation === 'add') addBattleCommand(game, actor, command);
      else removeBattleCommand(actor, command);
    }
    return 'next';
  };
});

export const growthCommands: Behaviour[] = [
  changeExp,
  changeLevel,
  changeBaseStat,
  changeSkills,
  changeActorClass,
  changeBattleCommands,
];
