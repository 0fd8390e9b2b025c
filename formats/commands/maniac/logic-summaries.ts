import * as indirect from './indirect';

export const LOGIC_SUMMARIES = {
  'Maniac patch: flow': {
    maniacWait: 'Pauses for tenths of a second, or for ticks. A negative time does not pause.',
    maniacIf: 'An `if` with further conditions. `justLoaded` holds for the first tick after a load.',
    maniacLoop: 'Repeats `body`. Counts are read once, and a `while` at every test. `indexVariable` gets the index.',
    maniacBreakLoop: 'Leaves its loop and `outerLoops` more. With `continues`, the last of them goes on instead.',
    maniacEraseEvent: 'Erases any event of the map, or brings it back. Event 0 is this one.',
    maniacCallEvent: 'Calls the common event whose id a variable holds.',
    callCommand: 'Runs one command, given by its code and its stored numbers, as if it were a called event.',
    systemFunction: 'Opens one of the screens. Koma has no `debug` or `licence` screen, and skips those.',
    forbidFunctions: "Forbids saving or the menu, and allows what is left out. The player's keys always work.",
  },
  'Maniac patch: variables and strings': {
    maniacSetSwitch: 'A `setSwitch` whose range may be in variables, and in either order.',
    maniacSetVariable: 'A `setVariable` with bit operations, expressions, and further targets and values.',
    changeArray:
      'Works on `count` variables from `first`. `other` is the first id of a second run, or for `countFrom` and `fill` a number.',
    setString:
      'Changes or reads string variables. Positions count characters from 0. `expand` puts in `\\v[n]`, `\\n[n]`, `\\t[n]` and `\\s[n]`. Files are in `Text/`, and are written to the save folder.',
  },
  'Maniac patch: saves': {
    getSaveInfo:
      "Reads a save's date (YYMMDD), time (HHMMSS) and leader. `face1` to `face4` are the ids of pictures that get its faces, fully transparent; all four are given in the same way.",
    saveGame: 'Saves at once, even where saving is forbidden. With `reports`, `resultVariable` then gets 1.',
    loadGame: 'Loads a save at once, if the slot has one.',
    endLoading: 'Does nothing.',
    globalSave: 'Switches, variables and strings that all saves share, kept in `Save.lgs`.',
  },
  'Maniac patch: stock commands with values from memory': {
    maniacMoveEvent: 'A `moveEvent` whose character may be read from memory.',
    addMoves: 'Adds steps to the route of the `moveEvent` that it follows.',
    maniacOpenShop: 'An `openShop` whose goods are the item ids in `count` variables from `first`.',
    ...Object.fromEntries(
      Object.values(indirect)
        .sort((a, b) => a.code - b.code)
        .map(({ name, stock }) => [name, `\`${stock?.name}\`, with more ways to give its values.`]),
    ),
  },
};
