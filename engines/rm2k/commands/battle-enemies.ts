import { ChangeEnemyHp, ChangeEnemySp, ChangeEnemyState, ForceFlee, RevealEnemy } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { percentOf } from '../rules/arithmetic';
import { addState, changeHp, changeSp, removeState } from '../rules/health';
import { sendEnemyAway, showEnemyDeath, showHpChange } from '../rules/battle-display';
import { isDead } from '../rules/status';
import { battleOf, isStanding } from '../rules/troop';
import { NOTHING, warn } from '../script';
import { type Behaviour, implement, inBattle, type CommandHandler } from '../script/behaviour';
import { playSystemSound } from '../state/audio';
import type { BattleCondition, EnemyState } from '../state/battle';
import type { Game } from '../state/game';
import { signedAmount } from './actors-operands';
import { valueOf } from './operands';

function changeEnemy(index: number, change: (game: Game, enemy: EnemyState) => void): CommandHandler {
  return inBattle((game, thread) => {
    const enemy = battleOf(game).enemies[index];
    if (enemy) change(game, enemy);
    else warn(game, thread, phrase('script.noEnemy', { id: index + 1 }));
    return 'next';
  });
}

const changeEnemyHp = implement(ChangeEnemyHp, ({ enemy: index, operation, amount, canKill }) => {
  // The percentage is of what the enemy has left.
  const size: (game: Game, enemy: EnemyState) => number =
    amount.kind === 'percent' ? (_game, enemy) => percentOf(enemy.currentHp, amount.value) : valueOf(amount);
  return changeEnemy(index, (game, enemy) => {
    if (isDead(enemy)) return;
    const change = operation === 'add' ? size(game, enemy) : -size(game, enemy);
    changeHp(game, enemy, change, canKill);
    showHpChange(game, enemy, change);
    if (isDead(enemy)) showEnemyDeath(game, enemy);
  });
});

const changeEnemySp = implement(ChangeEnemySp, ({ enemy: index, operation, amount }) => {
  const change = signedAmount(operation, amount);
  return changeEnemy(index, (game, enemy) => changeSp(game, enemy, change(game)));
});

const changeEnemyState = implement(ChangeEnemyState, ({ enemy: index, operation, state }) =>
  changeEnemy(index, (game, enemy) => (operation === 'add' ? addState : removeState)(game, enemy, state)),
);

const revealEnemy = implement(RevealEnemy, ({ enemy: index }) =>
  changeEnemy(index, (_game, enemy) => {
    enemy.combat.hidden = false;
  }),
);

const forceFlee = implement(ForceFlee, ({ who, evenIfSurrounded }, { rules }) => {
  if (!rules.extendedTroopEvents || who.kind === 'unknown') return NOTHING;
  const trap: BattleCondition = who.kind === 'party' ? 'pincers' : 'surround';
  return inBattle((game) => {
    const battle = battleOf(game);
    if (battle.condition === trap && !evenIfSurrounded) return 'next';
    if (who.kind === 'party') {
      battle.order = 'flee';
      return 'next';
    }
    const leaving = battle.enemies.filter(
      (enemy) => isStanding(game, enemy) && (who.kind === 'allEnemies' || enemy.index === who.index),
    );
    for (const enemy of leaving) sendEnemyAway(game, enemy);
    if (leaving.length > 0) playSystemSound(game, 'escapeSe');
    return 'next';
  });
});

export const enemyCommands: Behaviour[] = [changeEnemyHp, changeEnemySp, changeEnemyState, revealEnemy, forceFlee];
