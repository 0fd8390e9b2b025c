// Where each field of a `LaneOp` sits among its command's eight integers. The operation comes first.

export const id = 1;
export const operandId = 2;
export const constant = 3;
export const mask = 4;
export const target = 5;
export const indent = 6;
