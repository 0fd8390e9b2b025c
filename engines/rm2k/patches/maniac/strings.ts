import type { ParamsOf } from '../../../../formats/commands';
import { SetString } from '../../../../formats/commands/maniac';
import { CodedError } from '../../../../locale/phrase';
import { implement, warn } from '../../script';
import { writeGameFile } from '../../state/files';
import type { Game } from '../../state/game';
import { setVariable } from '../../state/memory';
import { getString, setString } from '../../state/strings';
import type { PatchCommands } from '../command-set';
import { expandString } from './message-codes';
import { idsOf, numberOf, textOf } from './operands';
import { codecOf, regexOf, sourceText } from './string-sources';
import { leadingInteger, lengthOf, offsetOf, splitLine } from './text';

type Parameters = ParamsOf<typeof SetString>;
type Search = Extract<Parameters['operation'], { position: unknown }>;

const NOT_FOUND = -1;

/** The position of the first find from `from` on, and what was found. A pattern does not see the text before that. */
function search(game: Game, kind: Search['kind'], text: string, wanted: string, from: number): [number, string] {
  if (from < 0 || (kind === 'find' && from > lengthOf(text))) return [NOT_FOUND, ''];
  const offset = offsetOf(text, from);
  const rest = text.slice(offset);
  const [match] =
    kind === 'find' ? [{ start: rest.indexOf(wanted), groups: [wanted] }] : regexOf(game, wanted).matches(rest);
  return match && match.start >= 0 ? [lengthOf(text.slice(0, offset + match.start)), match.groups[0]] : [NOT_FOUND, ''];
}

/** Throws a `CodedError` for a pattern or a file that is refused. */
function changeStrings(game: Game, { target, operation, hex, expand, firstOnly }: Parameters): void {
  const [first, last] = idsOf(game, target);
  if (first > last) return;
  const expanded = (text: string): string => (expand ? expandString(game, text, hex) : text);
  const forEach = (visit: (text: string, id: number, index: number) => void): void => {
    for (let id = first; id <= last; id++) visit(getString(game, id), id, id - first);
  };

  switch (operation.kind) {
    case 'set':
    case 'append': {
      const added = sourceText(game, operation.source, firstOnly);
      return forEach((text, id) => setString(game, id, (operation.kind === 'append' ? text : '') + expanded(added)));
    }
    case 'toNumber':
    case 'length': {
      const variable = numberOf(game, operation.variable);
      return forEach((text, _id, index) =>
        setVariable(game, variable + index, operation.kind === 'length' ? lengthOf(text) : leadingInteger(text, hex)),
      );
    }
    case 'find':
    case 'regexFind':
    case 'regexMatch': {
      const wanted = expanded(textOf(game, operation.text));
      const [variable, from] = [numberOf(game, operation.position), numberOf(game, operation.from)];
      return forEach((text, _id, index) => {
        const [position, found] = search(game, operation.kind, text, wanted, from);
        setVariable(game, operation.kind === 'find' ? variable : variable + index, position);
        if (operation.kind === 'regexMatch') setString(game, numberOf(game, operation.match), expanded(found));
      });
    }
    case 'split': {
      const separator = expanded(textOf(game, operation.separator));
      const [into, counter] = [numberOf(game, operation.first), numberOf(game, operation.count)];
      // After each string of a range, as many are skipped as it had pieces, as in the reference player.
      for (let id = first; id <= last; id++) {
        const text = getString(game, id);
        const pieces = separator === '' ? [...text] : text.split(separator);
        pieces.forEach((piece, index) => setString(game, into + index, expanded(piece)));
        setVariable(game, counter, pieces.length);
        id += pieces.length;
      }
      return;
    }
    case 'writeFile': {
      const bytes = codecOf(game, numberOf(game, operation.utf8) !== 0).encode(getString(game, first));
      const refusal = writeGameFile(game, `Text/${expanded(textOf(game, operation.name))}.txt`, bytes);
      if (refusal) throw new CodedError(refusal);
      return;
    }
    case 'takeLine': {
      const into = numberOf(game, operation.string);
      // A range takes as many lines as it is long, all from its first string.
      return forEach(() => {
        const [line, rest] = splitLine(getString(game, first));
        setString(game, into, expanded(line));
        setString(game, first, expanded(rest));
      });
    }
  }
}

const setStrings = implement(SetString, (parameters) => (game, thread) => {
  try {
    changeStrings(game, parameters);
    return 'next';
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    warn(game, thread, error.wording);
    // In a loop, a pattern that runs out of steps would otherwise do so thousands of times in one tick.
    return typeof error.wording === 'object' && error.wording.code === 'regex.tooSlow' ? 'yield' : 'next';
  }
});

export const stringCommands: PatchCommands = { added: [setStrings] };
