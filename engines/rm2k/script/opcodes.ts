// The operations of compiled scripts. Plain constants rather than an enum: the bundler inlines them, and V8 makes a
// jump table only of literals.

/** Not compiled yet. */
export const pending = 0;
/** Calls the command's handler. */
export const handler = 1;
/** Just past the last command. */
export const end = 2;
export const callCommon = 3;
/** Changes a variable by what a function returns. */
export const compute = 4;
/** Branches on what a function returns. */
export const test = 5;

// From here on, an operation needs no call, and `runBytecode` runs it.
export const nothing = 6;
export const jump = 7;
/** Enters the body of an Else, a choice or the like if that option is waiting; else jumps. */
export const option = 8;
export const ifSwitch = 9;
export const ifVariable = 10;
export const setSwitch = 11;

// The operators of Control Variables.
export const set = 12;
export const add = 13;
export const subtract = 14;
export const multiply = 15;
export const divide = 16;
export const modulo = 17;
