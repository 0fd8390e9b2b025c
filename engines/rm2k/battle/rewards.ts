import type { Item } from '../../../formats/lcf';
import { gainExp } from '../rules/experience';
import { addGold, addItem } from '../rules/inventory';
import { partyMembers } from '../rules/party';
import { isDead } from '../rules/status';
import { enemyData, itemById } from '../rules/tables';
import { battleOf } from '../rules/troop';
import { leadIn, levelUpLines, type Placeholders, fillPlaceholders } from '../rules/wording';
import { chance } from '../state/dice';
import type { Game } from '../state/game';

/** The lines that tell what a victory brought. */
export interface Rewards {
  gains: string[];
  /** The lines of each actor who gained a level. */
  levelUps: string[][];
}

function gainLines(game: Game, exp: number, gold: number, drops: Item[]): string[] {
  const { terms } = game.content.database;
  const { wording } = game.content.rules;
  const gap = wording === 'english2003' ? ' ' : '';
  const word = (term: string, placeholders: Placeholders, pieced: string): string =>
    wording === 'placeholders' ? fillPlaceholders(term, placeholders) : pieced;
  const lines: string[] = [];
  if (exp > 0)
    lines.push(
      word(
        terms.expReceived,
        { V: exp, U: terms.expShort },
        leadIn(terms.maniacExpReceivedA) + exp + gap + terms.expReceived,
      ),
    );
  if (gold > 0) {
    const pieced = `${terms.goldRecievedA} ${gold}${terms.gold}${terms.goldRecievedB}`;
    lines.push(word(terms.goldRecievedA, { V: gold, U: terms.gold }, pieced));
  }
  for (const { name } of drops)
    lines.push(
      word(terms.itemRecieved, { S: name }, leadIn(terms.maniacItemReceivedA) + name + gap + terms.itemRecieved),
    );
  return lines;
}

/** Hands out what the defeated enemies leave; those that fled leave nothing. */
export function collectRewards(game: Game): Rewards {
  const defeated = battleOf(game)
    .enemies.filter(isDead)
    .map((enemy) => enemyData(game, enemy));
  const exp = defeated.reduce((sum, enemy) => sum + enemy.exp, 0);
  const gold = defeated.reduce((sum, enemy) => sum + enemy.gold, 0);
  const drops = defeated.flatMap(({ dropId, dropProb }) => {
    const item = itemById(game, dropId);
    return item && chance(game, dropProb) ? [item] : [];
  });
  addGold(game, gold);
  for (const item of drops) addItem(game, item.id, 1);
  const levelUps = partyMembers(game)
    .filter((actor) => !isDead(actor))
    .map((actor) => levelUpLines(game, actor, gainExp(game, actor, exp)));
  return { gains: gainLines(game, exp, gold, drops), levelUps };
}

/** Defeat leaves the message options as it needs them, for the rest of the game. */
export function fixMessageWindow(game: Game, position: number): void {
  const { system } = game.state;
  system.messagePreventOverlap = false;
  system.messagePosition = position;
  system.messageTransparent = false;
}
