import type { Game } from '../state/game';
import type { TextRun } from '../state/picture';
import { substitute } from './codes';
import { tokenise } from './tokens';

const LINE_END = /\r\n?|\n/;

/** A text picture's lines, with names and variables put in. Of the other codes, only colours and symbols count. */
export function readPictureText(game: Game, source: string): TextRun[][] {
  const texts = source.split(LINE_END).flatMap((line) => substitute(game, line).split(LINE_END));
  if (texts.at(-1) === '') texts.pop();
  let colour = 0;
  return texts.map((text) => {
    const runs: TextRun[] = [];
    for (const token of tokenise(game, text)) {
      if (token.kind === 'colour') colour = token.value;
      if (token.kind !== 'glyph') continue;
      const last = runs.at(-1);
      if (last?.colour === colour && !last.symbol && !token.symbol) last.text += token.char;
      else runs.push({ text: token.char, symbol: token.symbol, colour });
    }
    return runs;
  });
}
