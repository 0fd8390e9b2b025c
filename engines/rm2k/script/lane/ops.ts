// Plain constants rather than an enum: the bundler inlines them, and V8 makes a jump table only of literals.

/** Not compiled yet. */
export const pending = 0;
/** Runs as a closure, outside the lane. */
export const closure = 1;
/** Just past the last command. */
export const end = 2;
export const nothing = 3;
export const jump = 4;
export const set = 5;
export const add = 6;
export const subtract = 7;
export const multiply = 8;
export const divide = 9;
export const modulo = 10;
export const setSwitch = 11;
export const ifSwitch = 12;
export const ifVariable = 13;
export const option = 14;
export const callCommon = 15;
