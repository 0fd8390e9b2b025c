import type { GameFacts } from '../kinds/kind';
import { nameOfPlace, type GamePlace } from './places';

/** What editors and templates call a game that its maker has not named. */
const PLACEHOLDERS = [
  /^(\$\{.*\}|\{\{.*\}\}|%\w+%|[\s\p{P}]*)$/u,
  /^(untitled( game| project)?|no ?title|(game ?)?title|(new |my )?(game|project)|sans titre|ohne titel|unbenannt|sin título)[ _-]?\d*$/i,
  /^(無題|无题|未命名|名称未設定|タイトル未定|제목 ?없음|(新規)?プロジェクト)\d*$/,
  /^rpg ?(maker|ツクール) ?(mv|mz|200[03])?$/i,
];

export function isPlaceholderTitle(title: string): boolean {
  const plain = title.normalize('NFKC').trim();
  return PLACEHOLDERS.some((pattern) => pattern.test(plain));
}

/** What to call a game: a placeholder gives way to the title of its page, and then to the name of its folder or zip. */
export function titleOf(game: Pick<GamePlace, 'path'> & Pick<GameFacts, 'title' | 'pageTitle'>): string {
  return ownTitleOf(game) || nameOfPlace(game);
}

/** Empty if the game has nothing but placeholders. */
export function ownTitleOf({ title, pageTitle = '' }: Pick<GameFacts, 'title' | 'pageTitle'>): string {
  return [title, pageTitle].find((each) => !isPlaceholderTitle(each)) ?? '';
}

const VERSION = /(?<![a-z])(v|ver\.?|version) ?\d[\w.]*|\d+(\.\d+)+[a-z]?/g;

/** Whether two titles differ at most in case, punctuation and a version number. */
export function isSameTitle(a: string, b: string): boolean {
  const stem = (title: string): string =>
    title
      .normalize('NFKC')
      .toLowerCase()
      .replace(VERSION, '')
      .replace(/[\s\p{P}]/gu, '') || title;
  return stem(a) === stem(b);
}
