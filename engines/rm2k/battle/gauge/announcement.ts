import { showHpChange } from '../../rules/battle-display';
import { standing, battlerAt, nameOf } from '../../rules/troop';
import { playSystemSound } from '../../state/audio';
import type { Battler } from '../../state/battle';
import type { ActionKind } from '../../state/battler';
import type { Game } from '../../state/game';
import { type BattleAction, skillOfAction } from '../action/battle-action';
import { announcedItem } from '../action/presentation';
import { passTurnInStates } from '../action/state-progress';
import { flashWhite } from '../motion';
import { showCondition } from './postures';
import { type GaugeTasks, notice } from './state';
import { textOr, type Terms } from '../../../../formats/lcf';
import { fillPlaceholders, type Placeholders } from '../../rules/wording';

const ENEMY_FLASH = { level: 32, ticks: 48 };
const SKILL_READING = [15, 50] as const;
const OTHER_READING = [10, 40] as const;

/** A stock database has no terms for these. Of attacks, only the double one is announced. */
const ENEMY_NOTICES: Partial<Record<ActionKind, { term: keyof Terms; english: string; japanese: string }>> = {
  attack: { term: 'easyrpgDoubleAttack', english: 'Attacks twice', japanese: '連続攻撃' },
  defend: { term: 'easyrpgDefend', english: 'On guard', japanese: '防御' },
  observe: { term: 'easyrpgObserve', english: 'Watching', japanese: '様子を見る' },
  charge: { term: 'easyrpgCharge', english: 'Gathering strength', japanese: '力を溜める' },
  selfDestruct: { term: 'easyrpgSelfDestruct', english: 'Blows itself up', japanese: '自爆' },
  escape: { term: 'easyrpgEscape', english: 'Runs away', japanese: '逃げる' },
};

function noticeText(game: Game, user: Battler, action: BattleAction): string {
  const { kind, strikes, aim } = action.choice;
  const isPlain = user.side === 'actor' || (kind === 'attack' && strikes === 1);
  const language = game.content.rules.wording === 'japanese' ? 'japanese' : 'english';
  const { terms } = game.content.database;
  const S = nameOf(game, user);
  const worded = (usual: string, placeholders: Placeholders, ...added: string[]): string => {
    const set = added.find((text) => textOr(text, '') === text);
    return set === undefined ? usual : fillPlaceholders(set, { S, ...placeholders });
  };
  const item = announcedItem(game, action);
  if (item) return worded(item.name, { O: item.name }, item.easyrpgMessage, terms.easyrpgItem);
  const skill = skillOfAction(game, action);
  const O = typeof aim === 'number' ? nameOf(game, battlerAt(game, aim)) : '???';
  if (skill) return worded(skill.name, { O, U: skill.name }, skill.easyrpgMessage, terms.easyrpgSkill);
  const known = isPlain ? undefined : ENEMY_NOTICES[kind];
  return known ? worded(known[language], {}, String(terms[known.term])) : '';
}

function highlightEnemy(game: Game, enemy: Battler): void {
  if (game.content.rules.enemyActionSound) playSystemSound(game, 'enemyAttackSe');
  flashWhite(game, enemy, ENEMY_FLASH.level, ENEMY_FLASH.ticks);
}

/** Every action counts as a turn for the states of everyone on the field. */
function passTurnForAll(game: Game): void {
  for (const battler of [...standing(game, 'actor'), ...standing(game, 'enemy')]) {
    const { hpChange } = passTurnInStates(game, battler);
    if (hpChange !== 0) showHpChange(game, battler, hpChange);
    showCondition(game, battler);
  }
}

/** Shows that an action is about to start, and returns the tasks of its notice. */
export function announce(game: Game, user: Battler, action: BattleAction): GaugeTasks {
  const { kind } = action.choice;
  if (user.side === 'enemy' && kind !== 'lost' && kind !== 'idle') highlightEnemy(game, user);
  passTurnForAll(game);
  const text = noticeText(game, user, action);
  const [least, most] = kind === 'skill' ? SKILL_READING : OTHER_READING;
  return text === '' ? [] : notice(text, least, most);
}
