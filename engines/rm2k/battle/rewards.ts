import type { Item } from '../../../formats/lcf';
import { gainExp } from '../rules/experience';
import { addGold, addItem } from '../rules/inventory';
import { partyMembers } from '../rules/party';
import { isDead } from '../rules/status';
import { itemById } from '../rules/tables';
import { battleOf } from '../rules/troop';
import { leadIn, levelUpLines, type Placeholders, fillPlaceholders } from '../rules/wording';
import { chance } from '../state/dice';
import type { Game } from '../state/game';
import { percentOf } from '../rules/arithmetic';
import { droppedItemId, scaledFigure } from '../rules/enemy-scaling';
import { getVariable } from '../state/memory';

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

/** The EXPlus patch has a variable for each place in the party, which adds a percentage. */
function boostedExp(game: Game, actorId: number, exp: number): number {
  const first = game.content.rules.patches.exPlusExpBoost;
  return first ? percentOf(exp, 100 + getVariable(game, first + game.state.party.party.indexOf(actorId))) : exp;
}

/** Hands out what the defeated enemies leave; those that fled leave nothing. */
export function collectRewards(game: Game): Rewards {
  const defeated = battleOf(game).enemies.filter(isDead);
  const exp = defeated.reduce((sum, enemy) => sum + scaledFigure(game, enemy, 'exp'), 0);
  const gold = defeated.reduce((sum, enemy) => sum + scaledFigure(game, enemy, 'gold'), 0);
  const drops = defeated.flatMap((enemy) => {
    const item = itemById(game, droppedItemId(game, enemy));
    return item && chance(game, scaledFigure(game, enemy, 'dropProb')) ? [item] : [];
  });
  addGold(game, gold);
  for (const item of drops) addItem(game, item.id, 1);
  const levelUps = partyMembers(game)
    .filter((actor) => !isDead(actor))
    .map((actor) => levelUpLines(game, actor, gainExp(game, actor, boostedExp(game, actor.id, exp))));
  return { gains: gainLines(game, exp, gold, drops), levelUps };
}

/** Defeat leaves the message options as it needs them, for the rest of the game. */
export function fixMessageWindow(game: Game, position: number): void {
  const { system } = game.state;
  system.messagePreventOverlap = false;
  system.messagePosition = position;
  system.messageTransparent = false;
}
