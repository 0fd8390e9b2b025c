import {
  AbortBattle,
  BattleElse,
  BattleEndIf,
  BattleIf,
  CallCommonEvent,
  ChangeBattleBackground,
  EnableCombo,
  type ParamsOf,
  ShowBattleAnimation,
} from '../../../formats/commands';
import { actorById, isInParty, partyMembers } from '../rules/party';
import { playBattleAnimation } from '../rules/battle-display';
import { canAct } from '../rules/status';
import { battleOf, membersOf, standing } from '../rules/troop';
import { abandonRunaway, callCommonEvent, DEEPEST_CALL, ELSE_OPTION, NOTHING, takeOption } from '../script';
import { type Behaviour, implement, inBattle } from '../script/behaviour';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import type { Rules } from '../state/rules';
import { compares, COMPARISON_MASKS } from '../state/numbers';
import { NO_OPTION, setOption } from '../state/thread';
import { valueOf } from './operands';

type Condition = ParamsOf<typeof BattleIf>['condition'];

function compileCondition(condition: Condition, rules: Rules): (game: Game) => boolean {
  switch (condition.kind) {
    case 'switch':
      return (game) => getSwitch(game, condition.id) === (condition.is === 'on');
    case 'variable': {
      const value = valueOf(condition.value);
      const mask = condition.is === 'unknown' ? 0 : COMPARISON_MASKS[condition.is];
      return (game) => compares(getVariable(game, condition.id), mask, value(game));
    }
    case 'actorCanAct':
      return (game) => {
        const actor = actorById(game, condition.id);
        return actor !== undefined && canAct(game, actor);
      };
    case 'enemyCanAct':
      return (game) => {
        const enemy = battleOf(game).enemies[condition.enemy];
        return enemy !== undefined && canAct(game, enemy);
      };
    case 'enemyIsTarget':
      return (game) => rules.extendedTroopEvents && battleOf(game).lastTargetIndex === condition.enemy;
    case 'actorUsesCommand':
      return (game) =>
        battleOf(game).lastActorId === condition.id &&
        actorById(game, condition.id)?.combat.lastCommandId === condition.command;
    case 'unknown':
      return () => false;
  }
}

const battleIf = implement(BattleIf, ({ condition }, context) => {
  const test = compileCondition(condition, context.rules);
  const target = context.nextOf(BattleElse, BattleEndIf);
  const { indent } = context;
  return inBattle((game, _thread, frame) => {
    const passed = test(game);
    setOption(frame, indent, passed ? NO_OPTION : ELSE_OPTION);
    if (!passed) frame.pc = target;
    return passed ? 'next' : 'jumped';
  });
});
const battleElse = implement(BattleElse, (_, context) => takeOption(ELSE_OPTION, context, BattleEndIf));
const battleEndIf = implement(BattleEndIf, () => NOTHING);

const abortBattle = implement(AbortBattle, () =>
  inBattle((game) => {
    battleOf(game).order = 'abort';
    return 'yield';
  }),
);

const callCommon = implement(CallCommonEvent, ({ commonEvent }, { rules }) => {
  if (!rules.extendedTroopEvents) return NOTHING;
  return inBattle((game, thread, frame) => {
    frame.pc++;
    if (thread.depth < DEEPEST_CALL) callCommonEvent(game, thread, commonEvent);
    else abandonRunaway(game, thread);
    return 'jumped';
  });
});

const enableCombo = implement(EnableCombo, ({ actor: id, command, times }, { rules }) =>
  inBattle((game) => {
    if (rules.extendedTroopEvents && isInParty(game, id)) {
      const { combat } = game.state.actors[id - 1];
      combat.comboCommandId = command;
      combat.comboHits = times;
    }
    return 'next';
  }),
);

const changeBackground = implement(ChangeBattleBackground, ({ file }) =>
  inBattle((game) => {
    battleOf(game).background = file;
    return 'next';
  }),
);

const showAnimation = implement(ShowBattleAnimation, ({ animation, target, wait, onAllies }, { rules }) => {
  const side = onAllies && rules.extendedTroopEvents ? 'actor' : 'enemy';
  const place = side === 'actor' ? target - 1 : target;
  return inBattle((game, thread) => {
    const everyone = side === 'actor' ? partyMembers(game) : standing(game, side);
    const targets = target < 0 ? everyone : membersOf(game, side).filter((_, index) => index === place);
    const ticks = target < 0 || targets.length > 0 ? playBattleAnimation(game, animation, targets) : 0;
    if (wait) thread.waitTicks = ticks;
    return 'next';
  });
});

export const battleFlowCommands: Behaviour[] = [
  battleIf,
  battleElse,
  battleEndIf,
  abortBattle,
  callCommon,
  enableCombo,
  changeBackground,
  showAnimation,
];
