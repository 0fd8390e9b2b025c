export { implement, inBattle, onMap, type Behaviour, type Flow, type Site, type Step } from './behaviour';
export { branchOn, takeOption, type Test } from './branches';
export { callCommonEvent, callEventPage, callTroopPage, DEEPEST_CALL, thisEventId } from './calls';
export { ARROW_BUTTONS, DIGIT_BUTTONS, keyCode, OPERATOR_BUTTONS } from './keys';
export { ELSE_OPTION, NOTHING, Op, type LaneOp } from './lane/table';
export { describePlace, describeScript, warn } from './places';
export { scriptOf } from './program';
export { abandonRunaway, resumeThread, runThread, STEP_BUDGET, type Turn } from './runner';
export { waitTicksFor } from './waits';
