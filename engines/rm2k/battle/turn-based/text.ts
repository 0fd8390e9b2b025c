import type { Skill, Terms } from '../../../../formats/lcf';
import { wrapLine } from '../../message';
import { battlerAt, nameOf } from '../../rules/troop';
import { type Placeholders, fillPlaceholders } from '../../rules/wording';
import { type Battler, sideOf } from '../../state/battle';
import type { ChosenAction, ActionKind } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { type BattleAction, skillOfAction } from '../action/battle-action';
import type { Effect, Hit, StateChange } from '../action/hit';
import { announcedItem } from '../action/presentation';
import { textOr } from '../../../../formats/lcf';

// The sentences of a front-view battle. The English release fills in placeholders; the others join names, numbers and terms.

const LOG_WIDTH = 300;

function phrase(game: Game, term: string, placeholders: Placeholders, spaced: string, japanese = spaced): string {
  const { wording } = game.content.rules;
  if (wording === 'placeholders') return fillPlaceholders(term, placeholders);
  return wording === 'japanese' ? japanese : spaced;
}

export function logLines(game: Game, text: string): string[] {
  if (text === '') return [];
  const lines = text.split('\n');
  return game.content.rules.wording === 'placeholders'
    ? lines.flatMap((line) => wrapLine(game, line, LOG_WIDTH))
    : lines;
}

/** A term that follows a battler's name. */
export function about(game: Game, battler: Battler, term: string, placeholders: Placeholders = {}): string {
  const name = nameOf(game, battler);
  return phrase(game, term, { S: name, ...placeholders }, name + term);
}

function skillLines(game: Game, user: Battler, skill: Skill, aim: ChosenAction['aim']): string[] {
  const placeholders = { O: typeof aim === 'number' ? nameOf(game, battlerAt(game, aim)) : '???', U: skill.name };
  const { usingMessage1: first, usingMessage2: second } = skill;
  const lines = [first === '' ? '' : about(game, user, first, placeholders)];
  return second === '' ? lines : [...lines, phrase(game, second, { S: nameOf(game, user), ...placeholders }, second)];
}

const ACTION_TERMS: Partial<Record<ActionKind, keyof Terms & string>> = {
  attack: 'attacking',
  defend: 'defending',
  observe: 'observing',
  charge: 'focus',
  selfDestruct: 'autodestruction',
  escape: 'enemyEscape',
  transform: 'enemyTransform',
};

/** What is said as an action begins: two lines at most. */
export function announcement(game: Game, action: BattleAction): string[] {
  const { terms, enemies } = game.content.database;
  const { choice } = action;
  const user = battlerAt(game, action.user);
  const item = announcedItem(game, action);
  if (item) {
    const name = nameOf(game, user);
    const own = textOr(item.easyrpgMessage, '');
    if (own) return [fillPlaceholders(own, { S: name, O: item.name })];
    const used = item.name + terms.useItem;
    return [phrase(game, terms.useItem, { S: name, O: item.name }, `${name} ${used}`, `${name}は${used}`)];
  }
  const skill = skillOfAction(game, action);
  if (skill) return skillLines(game, user, skill, choice.aim);
  const term = ACTION_TERMS[choice.kind];
  return term ? [about(game, user, String(terms[term]), { O: row(enemies, choice.enemyId)?.name })] : [];
}

function namesIn(game: Game, hit: Hit): { S: string; O: string } {
  return { S: nameOf(game, battlerAt(game, hit.user)), O: nameOf(game, battlerAt(game, hit.target)) };
}

export function criticalText(game: Game, hit: Hit): string {
  const term = game.content.database.terms[`${sideOf(hit.target)}Critical`];
  return phrase(game, term, namesIn(game, hit), term);
}

export function missText(game: Game, hit: Hit, skill: Skill | undefined): string {
  const { terms } = game.content.database;
  const failures = [terms.skillFailureA, terms.skillFailureB, terms.skillFailureC];
  const term = (skill && failures[skill.failureMessage]) ?? terms.dodge;
  const names = namesIn(game, hit);
  return phrase(game, term, names, names.O + term);
}

/** "Alex HP 30 recovered", and its like. */
function figureText(game: Game, target: Battler, unit: string, amount: number, term: string): string {
  const name = nameOf(game, target);
  const spaced = `${name} ${unit} ${amount}${term}`;
  return phrase(game, term, { S: name, V: amount, U: unit }, spaced, `${name}の${unit}が ${amount} ${term}`);
}

function changeText(game: Game, target: Battler, unit: string, amount: number): string {
  const { parameterIncrease, parameterDecrease } = game.content.database.terms;
  if (amount === 0) return '';
  return figureText(game, target, unit, Math.abs(amount), amount > 0 ? parameterIncrease : parameterDecrease);
}

function drainText(game: Game, hit: Hit, unit: string, amount: number): string {
  const side = sideOf(hit.target);
  const term = game.content.database.terms[`${side}HpAbsorbed`];
  const names = namesIn(game, hit);
  const japanese = `${names.O}${side === 'actor' ? 'は' : 'の'}${unit}を ${amount} ${term}`;
  return phrase(game, term, { ...names, V: amount, U: unit }, `${names.O} ${unit} ${amount}${term}`, japanese);
}

export function damageText(game: Game, hit: Hit, damage: number, drains: boolean): string {
  const { terms } = game.content.database;
  const target = battlerAt(game, hit.target);
  if (drains) return drainText(game, hit, terms.healthPoints, damage);
  if (damage === 0) return about(game, target, terms[`${target.side}Undamaged`]);
  const term = terms[`${target.side}Damaged`];
  const name = nameOf(game, target);
  const japanese = `${name}${target.side === 'actor' ? 'は' : 'に'} ${damage} ${term}`;
  return phrase(game, term, { S: name, V: damage, U: terms.healthPoints }, `${name} ${damage}${term}`, japanese);
}

export function stateText(game: Game, target: Battler, stateId: number, change: StateChange): string {
  const state = row(game.content.database.states, stateId);
  if (!state) return '';
  if (change === 'inflict')
    return about(game, target, target.side === 'actor' ? state.messageActor : state.messageEnemy);
  return about(game, target, change === 'already' ? state.messageAlready : state.messageRecovery);
}

function resistanceText(game: Game, target: Battler, attributeId: number, amount: number): string {
  const { terms, attributes } = game.content.database;
  const term = amount > 0 ? terms.resistanceIncrease : terms.resistanceDecrease;
  const name = nameOf(game, target);
  const attribute = row(attributes, attributeId)?.name ?? '';
  return phrase(game, term, { S: name, O: attribute }, `${name} ${attribute}${term}`, `${name}は${attribute} ${term}`);
}

/** Tells of an effect other than damage, given what it really changed. Empty if there is nothing to tell. */
export function effectText(game: Game, hit: Hit, effect: Effect, changed: number): string {
  const { terms } = game.content.database;
  const target = battlerAt(game, hit.target);
  switch (effect.kind) {
    case 'hp':
      return figureText(game, target, terms.healthPoints, changed, terms.hpRecovery);
    case 'sp':
      if (effect.drains) return drainText(game, hit, terms.spiritPoints, -changed);
      if (changed > 0) return figureText(game, target, terms.spiritPoints, changed, terms.hpRecovery);
      return changeText(game, target, terms.spiritPoints, changed);
    case 'boost':
      return changeText(game, target, terms[effect.stat], changed);
    case 'state':
      return stateText(game, target, effect.stateId, effect.change);
    case 'resistance':
      return resistanceText(game, target, effect.attributeId, changed);
  }
}
