import type { Skill } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { LevelUp } from './experience';
import type { HasContent } from './tables';

/** What %S (subject), %O (object), %V (value) and %U (unit) stand for in a term of the English 2000. */
export type Placeholders = Partial<Record<'S' | 'O' | 'V' | 'U', string | number>>;

export function fillPlaceholders(term: string, placeholders: Placeholders): string {
  return term.replace(/%([SOVU%])/gi, (whole, letter: string) =>
    letter === '%' ? letter : String(placeholders[letter.toUpperCase() as keyof Placeholders] ?? whole),
  );
}

/** The Maniac patch has further terms, each of which brings its space only if it is set. */
export function leadIn(term: string): string {
  return term && `${term} `;
}

function levelUpLine(game: HasContent, name: string, level: number): string {
  const { terms } = game.content.database;
  switch (game.content.rules.wording) {
    case 'placeholders':
      return fillPlaceholders(terms.levelUp, { S: name, V: level, U: terms.level });
    case 'english2003':
      return `${leadIn(terms.maniacLevelUpA)}${name} ${terms.levelUp}  ${terms.level} ${leadIn(terms.maniacLevelUpB)}${level}${terms.maniacLevelUpC}`;
    case 'japanese':
      return `${name}は${terms.level} ${level} ${terms.levelUp}`;
    case 'spaced':
      return `${name} ${terms.level} ${level}${terms.levelUp}`;
  }
}

function learnedLine(game: HasContent, name: string, skill: Skill): string {
  const { wording } = game.content.rules;
  const term = game.content.database.terms.skillLearned;
  if (wording === 'placeholders') return fillPlaceholders(term, { S: name, O: skill.name });
  return (
    leadIn(game.content.database.terms.maniacSkillLearnedA) + skill.name + (wording === 'english2003' ? ' ' : '') + term
  );
}

/** The lines that announce a new level and new skills; none if there is neither. */
export function levelUpLines(game: HasContent, actor: ActorState, { level, skillIds }: LevelUp): string[] {
  const lines = skillIds.map((id) => learnedLine(game, actor.name, game.content.database.skills[id - 1]));
  return level > 0 ? [levelUpLine(game, actor.name, level), ...lines] : lines;
}

/** Marks lines as a page of their own in a message. */
export function asPage(lines: string[]): string[] {
  return lines.map((line, index) => (index === lines.length - 1 ? `${line}\f` : line));
}
