import type { Item } from '../../../formats/lcf';
import { gainExp } from '../rules/experience';
import { addGold, addItem } from '../rules/inventory';
import { partyMembers } from '../rules/party';
import { isDead } from '../rules/status';
import { enemyData, itemById } from '../rules/tables';
import { battleOf } from '../rules/troop';
import { advanceLines, type Blanks, fillBlanks } from '../rules/wording';
import { chance } from '../state/dice';
import type { Game } from '../state/game';

/** The lines that tell what a victory brought. */
export interface Spoils {
  gains: string[];
  /** The lines of each actor who advanced. */
  advances: string[][];
}

function gainLines(game: Game, exp: number, gold: number, drops: Item[]): string[] {
  const { terms } = game.content.database;
  const { wording } = game.content.rules;
  const gap = wording === 'english2003' ? ' ' : '';
  const word = (term: string, blanks: Blanks, pieced: string): string =>
    wording === 'placeholders' ? fillBlanks(term, blanks) : pieced;
  const lines: string[] = [];
  if (exp > 0) lines.push(word(terms.expReceived, { V: exp, U: terms.expShort }, exp + gap + terms.expReceived));
  if (gold > 0) {
    const pieced = `${terms.goldRecievedA} ${gold}${terms.gold}${terms.goldRecievedB}`;
    lines.push(word(terms.goldRecievedA, { V: gold, U: terms.gold }, pieced));
  }
  for (const { name } of drops) lines.push(word(terms.itemRecieved, { S: name }, name + gap + terms.itemRecieved));
  return lines;
}

/** Hands out what the slain enemies leave; those that fled leave nothing. */
export function collectSpoils(game: Game): Spoils {
  const slain = battleOf(game)
    .enemies.filter(isDead)
    .map((enemy) => enemyData(game, enemy));
  const exp = slain.reduce((sum, enemy) => sum + enemy.exp, 0);
  const gold = slain.reduce((sum, enemy) => sum + enemy.gold, 0);
  const drops = slain.flatMap(({ dropId, dropProb }) => {
    const item = itemById(game, dropId);
    return item && chance(game, dropProb) ? [item] : [];
  });
  addGold(game, gold);
  for (const item of drops) addItem(game, item.id, 1);
  const advances = partyMembers(game)
    .filter((actor) => !isDead(actor))
    .map((actor) => advanceLines(game, actor, gainExp(game, actor, exp)));
  return { gains: gainLines(game, exp, gold, drops), advances };
}

/** Defeat leaves the message options as it needs them, for the rest of the game. */
export function fixMessageWindow(game: Game, position: number): void {
  const { system } = game.state;
  system.messagePreventOverlap = false;
  system.messagePosition = position;
  system.messageTransparent = false;
}
