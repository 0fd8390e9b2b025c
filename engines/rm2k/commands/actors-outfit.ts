import {
  type ActorTarget,
  ChangeActorFace,
  ChangeActorName,
  ChangeActorSprite,
  ChangeActorTitle,
  ChangeEquipment,
} from '../../../formats/commands';
import { setFace, setSprite } from '../rules/actors';
import { changeEquipment, equipItem, removeAllEquipment } from '../rules/equipment';
import { itemById } from '../rules/tables';
import { NOTHING } from '../script';
import { type Behaviour, implement, type CommandHandler } from '../script/behaviour';
import { type ActorState, Slot } from '../state/actor';
import type { Game } from '../state/game';
import { refreshHeroSprite } from '../world';
import { actorOrWarn, changeActors } from './actors-operands';
import { valueOf } from './operands';

function changeActor(id: number, change: (game: Game, actor: ActorState) => void): CommandHandler {
  return (game, thread) => {
    const actor = actorOrWarn(game, thread, id);
    if (actor) change(game, actor);
    return 'next';
  };
}

function equip(actors: ActorTarget, itemId: (game: Game) => number): CommandHandler {
  return changeActors(actors, (game, actor) => {
    const item = itemById(game, itemId(game));
    if (item) equipItem(game, actor, item);
  });
}

const changeActorEquipment = implement(ChangeEquipment, ({ actors, change }) => {
  if (change.kind === 'equip') return equip(actors, valueOf(change.item));
  if (change.kind === 'unknown' || change.slot === 'unknown') return NOTHING;
  if (change.slot === 'all') return changeActors(actors, removeAllEquipment);
  const slot = Slot[change.slot];
  return changeActors(actors, (game, actor) => changeEquipment(game, actor, slot, 0));
});

const changeName = implement(ChangeActorName, ({ actor: id, name }) =>
  changeActor(id, (_game, actor) => {
    actor.name = name;
  }),
);

const changeTitle = implement(ChangeActorTitle, ({ actor: id, title }) =>
  changeActor(id, (_game, actor) => {
    actor.title = title;
  }),
);

const changeSprite = implement(ChangeActorSprite, ({ actor: id, file, index, transparent }) =>
  changeActor(id, (game, actor) => {
    setSprite(game, actor, file, index, transparent);
    refreshHeroSprite(game);
  }),
);

const changeFace = implement(ChangeActorFace, ({ actor: id, file, index }) =>
  changeActor(id, (game, actor) => setFace(game, actor, file, index)),
);

export const outfitCommands: Behaviour[] = [changeActorEquipment, changeName, changeTitle, changeSprite, changeFace];
