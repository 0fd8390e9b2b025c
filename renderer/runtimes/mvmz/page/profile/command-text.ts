import type { Command } from '../engine/engine';

const LONGEST_TEXT = 120;
export const SHOW_PICTURE = 231;
/** End, Comment and its further lines, Loop, Label, and the ends of choices, branches and battle results. */
export const INERT_CODES: ReadonlySet<number> = new Set([0, 108, 408, 112, 118, 404, 412, 604]);
/** Script and Plugin Command, which may take any time on any run. */
export const SCRIPT_CODES: ReadonlySet<number> = new Set([355, 356, 357]);

/** The editor's names for the commands that looping events use. */
const NAMES: Readonly<Record<number, string>> = {
  0: 'End',
  101: 'Show Text',
  102: 'Show Choices',
  108: 'Comment',
  111: 'Conditional Branch',
  112: 'Loop',
  113: 'Break Loop',
  115: 'Exit Event Processing',
  117: 'Common Event',
  118: 'Label',
  119: 'Jump to Label',
  121: 'Control Switches',
  122: 'Control Variables',
  123: 'Control Self Switch',
  124: 'Control Timer',
  125: 'Change Gold',
  126: 'Change Items',
  129: 'Change Party Member',
  201: 'Transfer Player',
  203: 'Set Event Location',
  204: 'Scroll Map',
  205: 'Set Movement Route',
  212: 'Show Animation',
  213: 'Show Balloon Icon',
  214: 'Erase Event',
  223: 'Tint Screen',
  224: 'Flash Screen',
  225: 'Shake Screen',
  230: 'Wait',
  [SHOW_PICTURE]: 'Show Picture',
  232: 'Move Picture',
  233: 'Rotate Picture',
  234: 'Tint Picture',
  235: 'Erase Picture',
  236: 'Set Weather Effect',
  241: 'Play BGM',
  245: 'Play BGS',
  250: 'Play SE',
  285: 'Get Location Info',
  301: 'Battle Processing',
  311: 'Change HP',
  313: 'Change State',
  355: 'Script',
  356: 'Plugin Command',
  357: 'Plugin Command',
  411: 'Else',
  412: 'End Branch',
  413: 'Repeat Above',
};

export function commandText({ code, parameters = [] }: Command): string {
  const name = NAMES[code] ?? `Command ${code}`;
  const values = parameters.filter((value) => typeof value !== 'object').join(', ');
  return (values ? `${name}: ${values}` : name).slice(0, LONGEST_TEXT);
}
