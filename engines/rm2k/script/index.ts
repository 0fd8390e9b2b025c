export { branchOn, implement, inBattle, onMap, takeOption } from './behaviour';
export type { Behaviour, CommandResult, Reader, CommandContext, CommandHandler, Predicate } from './behaviour';
export {
  COMPUTED_OPERAND,
  ELSE_OPTION,
  INDIRECT_ID,
  INDIRECT_OPERAND,
  NOTHING,
  RANDOM_OPERAND,
  type Instruction,
} from './bytecode';
export { callCommonEvent, callEventPage, callTroopPage, DEEPEST_CALL, pushFrame, thisEventId } from './calls';
export { abandonRunaway } from './execute';
export { ARROW_BUTTONS, DIGIT_BUTTONS, keyCode, mouseCode, OPERATOR_BUTTONS } from './keys';
export { awaitsImage } from './needs';
export * as Op from './opcodes';
export { linePlace, describeScript, warn } from './places';
export { scriptOf } from './program';
export { changeSwitches, changeVariables, rollVariables } from './ranges';
export { resumeThread, runHaltably, runThread, type Haltable, type Turn } from './runner';
export { waitTicksFor } from './waits';
