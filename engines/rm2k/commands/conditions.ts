import { Else, EndIf, If, type ParamsOf } from '../../../formats/commands';
import { actorById, hasState, isInParty } from '../rules';
import { branchOn, implement, Op, warn, type Behaviour, type LaneOp, type Site, type Test } from '../script';
import type { ActorState } from '../state/actor';
import { musicHasPlayedOnce } from '../state/audio';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { getSwitch, getVariable } from '../state/memory';
import { compares, COMPARISON_MASKS, partyOwns, timerSeconds } from '../world';
import { isLaneSwitch, isLaneVariable, laneOperand } from './memory';
import { characterFor, valueOf } from './operands';

type Condition = ParamsOf<typeof If>['condition'];
type Case<Kind> = Extract<Condition, { kind: Kind }>;

const ATB_WAITS = 1;

function maskOf(comparison: keyof typeof COMPARISON_MASKS | 'unknown'): number {
  return comparison === 'unknown' ? 0 : COMPARISON_MASKS[comparison];
}

function actorPasses(game: Game, actor: ActorState, test: Case<'actor'>['test']): boolean {
  switch (test.kind) {
    case 'inParty':
      return isInParty(game, actor.id);
    case 'named':
      return actor.name === test.name;
    case 'levelAtLeast':
      return actor.level >= test.value;
    case 'hpAtLeast':
      return actor.currentHp >= test.value;
    case 'knowsSkill':
      return actor.skills.includes(test.id);
    case 'hasEquipped':
      return actor.equipped.includes(test.id);
    case 'hasState':
      return hasState(actor, test.id);
    default:
      return false;
  }
}

const SYSTEM_TESTS: Record<Case<'system'>['test'], Test> = {
  saveExists: ({ saves }) => saves.size > 0,
  testPlay: ({ state }) => state.options.testPlay,
  atbWaits: ({ state }) => state.system.atbMode === ATB_WAITS,
  fullscreen: ({ state }) => state.options.fullscreen,
  unknown: () => false,
};

function testOf(condition: Condition, { rules }: Site): Test {
  switch (condition.kind) {
    case 'switch':
      return (game) => getSwitch(game, condition.id) === (condition.is === 'on');
    case 'variable': {
      const [mask, operand] = [maskOf(condition.is), valueOf(condition.value)];
      return (game) => compares(getVariable(game, condition.id), mask, operand(game));
    }
    case 'timer':
      return (game) => compares(timerSeconds(game, 0), maskOf(condition.is), condition.seconds);
    case 'timer2':
      return (game) =>
        rules.has2003Commands && compares(timerSeconds(game, 1), maskOf(condition.is), condition.seconds);
    case 'gold':
      return ({ state }) => compares(state.party.gold, maskOf(condition.is), condition.value);
    case 'item':
      return (game) => partyOwns(game, condition.id) === (condition.is === 'held');
    case 'actor':
      return (game, thread) => {
        const actor = actorById(game, condition.id);
        if (!actor) warn(game, thread, `there is no actor ${condition.id}`);
        return actor !== undefined && actorPasses(game, actor, condition.test);
      };
    case 'facing':
      return (game, thread) => characterFor(game, thread, condition.character)?.facing === condition.direction;
    case 'riding':
      return ({ state }) => condition.vehicle !== 'unknown' && state.travel.vehicle === Vehicle[condition.vehicle];
    case 'startedByKey':
      return (_game, _thread, frame) => frame.startedByKey;
    case 'musicPlayedOnce':
      return musicHasPlayedOnce;
    case 'system':
      return SYSTEM_TESTS[rules.hasEnglish2003Commands ? condition.test : 'unknown'];
    default:
      return SYSTEM_TESTS.unknown;
  }
}

function laneTestOf(condition: Condition, site: Site): LaneOp | undefined {
  if (condition.kind === 'switch' && isLaneSwitch(condition.id, site)) {
    return { op: Op.ifSwitch, id: condition.id, mask: COMPARISON_MASKS['=='], constant: Number(condition.is === 'on') };
  }
  if (condition.kind !== 'variable' || !isLaneVariable(condition.id, site)) return undefined;
  const operand = laneOperand(condition.value, site);
  return operand && { op: Op.ifVariable, id: condition.id, mask: maskOf(condition.is), ...operand };
}

export const conditionCommands: Behaviour[] = [
  implement(If, ({ condition }, site) => {
    const laneTest = laneTestOf(condition, site);
    if (laneTest) return { ...laneTest, target: site.nextOf(Else, EndIf) };
    return branchOn(testOf(condition, site), site, Else, EndIf);
  }),
];
