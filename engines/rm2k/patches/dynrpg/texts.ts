// The commands of DynRPG's text plugin. One with too few arguments, or a word for a number, does nothing.
import { actorById, itemById, skillById } from '../../rules';
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import type { ScreenText } from '../../state/texts';

const DEEPEST_CODE = 4;
/** A script that appends or writes on every tick must not use up all memory. */
const LONGEST_TEXT = 8192;
const MOST_TEXTS = 4096;

/** An empty argument is 0. Undefined if one is missing or is no number. */
export function numbersOf(...given: (string | undefined)[]): number[] | undefined {
  const numbers = given.map((word) => (word === '' ? 0 : parseInt(word ?? '', 10)));
  return numbers.some(Number.isNaN) ? undefined : numbers.map((value) => value | 0);
}

function textNamed({ state }: Game, name: string): ScreenText | undefined {
  return state.texts.written.find((text) => text.name === name);
}

const CODES: Record<string, (game: Game, id: number, name: string) => string | number | undefined> = {
  v: getVariable,
  V: getVariable,
  n: (game, id) => actorById(game, id)?.name,
  N: (game, id) => actorById(game, id)?.name,
  i: (game, id) => itemById(game, id)?.name,
  I: (game, id) => itemById(game, id)?.description,
  t: (game, id) => skillById(game, id)?.name,
  T: (game, id) => skillById(game, id)?.description,
  x: (game, _id, name) => textNamed(game, name)?.text.split('\n')[0],
};

/** The innermost codes go first. */
function expand(game: Game, raw: string): string {
  let text = raw;
  for (let depth = 0; depth < DEEPEST_CODE && text.includes('\\'); depth++) {
    text = text
      .replace(/\\([vVnNiItTx])\[([^[\]]*)\]/g, (_, code: string, inside: string) =>
        String(CODES[code](game, parseInt(inside, 10) | 0, inside) ?? ''),
      )
      .slice(0, LONGEST_TEXT);
  }
  return text;
}

type TextCall = (game: Game, given: string[]) => void;

/** A command whose first argument names a text, and that needs `count` more. */
function changing(count: number, change: (text: ScreenText, given: string[], game: Game) => void): TextCall {
  return (game, [name, ...given]) => {
    const text = name !== undefined && given.length >= count ? textNamed(game, expand(game, name)) : undefined;
    if (!text) return;
    change(text, given, game);
    text.text = text.text.slice(0, LONGEST_TEXT);
  };
}

export const TEXT_CALLS = {
  write_text(game, [id, left, top, text, fixed = '', swatch = '0', picture = '1']) {
    const numbers = numbersOf(left, top, swatch, picture);
    if (!numbers || text === undefined) return;
    const [x, y, colour, pictureId] = numbers;
    const { written } = game.state.texts;
    const name = expand(game, id);
    const fresh = { name, x, y, text: expand(game, text), isFixed: /^fixed$/i.test(fixed), colour, pictureId };
    const known = textNamed(game, name);
    if (known) Object.assign(known, fresh);
    else if (written.length < MOST_TEXTS) written.push(fresh);
  },
  append_line: changing(1, (text, [line], game) => (text.text += `\n${expand(game, line)}`)),
  append_text: changing(1, (text, [more], game) => (text.text += expand(game, more))),
  change_text: changing(2, (text, [lines, colour], game) => {
    text.text = expand(game, lines);
    [text.colour] = numbersOf(colour) ?? [text.colour];
  }),
  change_position: changing(2, (text, [x, y]) => ([text.x, text.y] = numbersOf(x, y) ?? [text.x, text.y])),
  remove_text: changing(0, (text) => (text.text = '')),
  remove_all({ state }) {
    state.texts.written = [];
  },
} satisfies Record<string, TextCall>;
