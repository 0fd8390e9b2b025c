import { ChangeGold, ChangeItems, ChangeParty } from '../../../formats/commands';
import { addGold, addItem } from '../rules/inventory';
import { joinParty, leaveParty } from '../rules/party';
import { type Behaviour, implement } from '../script/behaviour';
import { requestRefresh } from '../state/memory';
import { checkGameOver, refreshHeroSprite } from '../world';
import { actorOrWarn, signedAmount } from './actors-operands';
import { simpleHandler, valueOf } from './operands';

const changeGold = implement(ChangeGold, ({ operation, amount }) => {
  const change = signedAmount(operation, amount);
  return simpleHandler((game) => addGold(game, change(game)));
});

const changeItems = implement(ChangeItems, ({ operation, item, amount }) => {
  const itemId = valueOf(item);
  const count = valueOf(amount);
  const sign = operation === 'remove' ? -1 : 1;
  return (game) => {
    // RPG_RT: a negative count does not turn adding into removing, or the reverse.
    if (count(game) < 0) return 'next';
    addItem(game, itemId(game), sign * count(game));
    requestRefresh(game);
    return 'next';
  };
});

const changeParty = implement(ChangeParty, ({ operation, actor }) => {
  const actorId = valueOf(actor);
  const move = operation === 'add' ? joinParty : leaveParty;
  return (game, thread) => {
    const member = actorOrWarn(game, thread, actorId(game));
    if (!member) return 'next';
    if (move(game, member)) refreshHeroSprite(game);
    checkGameOver(game);
    requestRefresh(game);
    return 'next';
  };
});

export const partyCommands: Behaviour[] = [changeGold, changeItems, changeParty];
