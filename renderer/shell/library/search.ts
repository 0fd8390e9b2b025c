import type { LibraryGame } from '../../../playback/protocol/shell';

export const ORDERS = ['recent', 'title', 'playTime'] as const;
export type Order = (typeof ORDERS)[number];

const KATAKANA_TO_HIRAGANA = 0x60;

/** Searching ignores case, accents, character width and the difference between the two kana. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
    .toLowerCase();
}

/** The games whose title, engine or folder name holds every word of `query`. */
export function matching(games: readonly LibraryGame[], query: string): readonly LibraryGame[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return games;
  return games.filter(({ title, maker, path }) => {
    const searched = folded(`${title} ${maker} ${path.split(/[\\/]/).at(-1)}`);
    return words.every((word) => searched.includes(word));
  });
}

export function sorted(games: readonly LibraryGame[], order: Order, language: string): LibraryGame[] {
  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: 'base' });

  if (order === 'title') return games.toSorted((a, b) => compare(a.title, b.title));
  const rank = (game: LibraryGame): number => (order === 'recent' ? game.lastPlayed : game.playSeconds);
  // Among equals come the player's games by title, the samples in their own order, and what cannot be played.
  const group = (game: LibraryGame): number => (game.isPlayable ? Number(game.isSample) : 2);
  return games.toSorted(
    (a, b) => rank(b) - rank(a) || group(a) - group(b) || (a.isSample ? 0 : compare(a.title, b.title)),
  );
}
