import { Else, EndIf, If, type ParamsOf } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { actorById, hasState } from '../rules';
import {
  branchOn,
  implement,
  Op,
  warn,
  type Behaviour,
  type Instruction,
  type CommandContext,
  type Predicate,
} from '../script';
import type { ActorState } from '../state/actor';
import { musicHasPlayedOnce } from '../state/audio';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { compares, COMPARISON_MASKS } from '../state/numbers';
import { partyOwns, timerSeconds } from '../world';
import { characterFor, operandOf } from './operands';
import { setVariable } from '../state/memory';

type Condition = ParamsOf<typeof If>['condition'];
type Case<Kind> = Extract<Condition, { kind: Kind }>;

const ATB_WAITS = 1;

export function maskOf(comparison: keyof typeof COMPARISON_MASKS | 'unknown'): number {
  return comparison === 'unknown' ? 0 : COMPARISON_MASKS[comparison];
}

function actorTestOf(test: Case<'actor'>['test']): (game: Game, actor: ActorState) => boolean {
  switch (test.kind) {
    case 'inParty':
      return (game, actor) => {
        const place = game.state.party.party.indexOf(actor.id) + 1;
        setVariable(game, game.content.rules.patches.exPlusActorInParty ?? 0, place);
        return place > 0;
      };
    case 'named':
      return (_game, actor) => actor.name === test.name;
    case 'levelAtLeast':
      return (_game, actor) => actor.level >= test.value;
    case 'hpAtLeast':
      return (_game, actor) => actor.currentHp >= test.value;
    case 'knowsSkill':
      return (_game, actor) => actor.skills.includes(test.id);
    case 'hasEquipped':
      return (_game, actor) => actor.equipped.includes(test.id);
    case 'hasState':
      return (_game, actor) => hasState(actor, test.id);
    default:
      return () => false;
  }
}

const SYSTEM_TESTS: Record<Case<'system'>['test'], Predicate> = {
  saveExists: ({ saves }) => saves.size > 0,
  testPlay: ({ state }) => state.options.testPlay,
  atbWaits: ({ state }) => state.system.atbMode === ATB_WAITS,
  fullscreen: ({ state }) => state.options.fullscreen,
  unknown: () => false,
};

function testOf(condition: Condition, { rules }: CommandContext): Predicate {
  switch (condition.kind) {
    case 'timer':
    case 'timer2': {
      if (condition.kind === 'timer2' && !rules.hasSecondTimer) return SYSTEM_TESTS.unknown;
      const [which, mask, seconds] = [
        condition.kind === 'timer' ? 0 : 1,
        maskOf(condition.is),
        condition.seconds,
      ] as const;
      return (game) => compares(timerSeconds(game, which), mask, seconds);
    }
    case 'gold': {
      const [mask, value] = [maskOf(condition.is), condition.value];
      return ({ state }) => compares(state.party.gold, mask, value);
    }
    case 'item': {
      const [id, held] = [condition.id, condition.is === 'held'];
      return (game) => partyOwns(game, id) === held;
    }
    case 'actor': {
      const [id, passes] = [condition.id, actorTestOf(condition.test)];
      return (game, thread) => {
        const actor = actorById(game, id);
        if (!actor) warn(game, thread, phrase('script.noActor', { id }));
        return actor !== undefined && passes(game, actor);
      };
    }
    case 'facing': {
      const { character, direction } = condition;
      return (game, thread) => characterFor(game, thread, character)?.facing === direction;
    }
    case 'riding': {
      const vehicle = condition.vehicle === 'unknown' ? undefined : Vehicle[condition.vehicle];
      return ({ state }) => state.travel.vehicle === vehicle;
    }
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

function compileIf({ condition }: ParamsOf<typeof If>, context: CommandContext): Instruction {
  if (condition.kind !== 'switch' && condition.kind !== 'variable') {
    return branchOn(testOf(condition, context), context, Else, EndIf);
  }
  const { id } = condition;
  const target = context.nextOf(Else, EndIf);
  if (condition.kind === 'switch') return { op: Op.ifSwitch, id, target, constant: Number(condition.is === 'on') };
  return { op: Op.ifVariable, id, target, extra: maskOf(condition.is), ...operandOf(condition.value) };
}

export const conditionCommands: Behaviour[] = [implement(If, compileIf)];
