// The operations of compiled scripts. Plain constants rather than an enum, so that the bundler inlines them.
// Their order matters: run-bytecode.ts tells them apart by comparing.

/** Not compiled yet. */
export const pending = 0;
/** Calls the command's handler. */
export const handler = 1;

// From here on, `runBytecode` runs them.
/** Just past the last command. */
export const end = 2;
export const callCommon = 3;
/** Branches on what a function returns. */
export const test = 4;
export const setSwitch = 5;
export const ifSwitch = 6;
export const ifVariable = 7;
/** Enters the body of an Else, a choice or the like if that option is waiting; else jumps. */
export const option = 8;
export const jump = 9;
export const nothing = 10;

// The operators of Control Variables.
export const set = 11;
export const add = 12;
export const subtract = 13;
export const modulo = 14;
export const multiply = 15;
export const divide = 16;
