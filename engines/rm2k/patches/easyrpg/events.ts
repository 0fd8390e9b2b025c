import { CharacterId } from '../../../../formats/commands';
import { CloneEvent, DestroyEvent, TriggerEventAt } from '../../../../formats/commands/easyrpg';
import { MapNodeType } from '../../../../formats/lcf';
import { simpleHandler } from '../../commands/operands';
import { implement, onMap, thisEventId, type Behaviour } from '../../script';
import { mapInfo } from '../../world';
import { triggerActionAt } from '../../world/triggers';
import { numberOf } from '../maniac/operands';

// The list of events changes while the tick is suspended, since a scheduler is in the middle of it.
export const eventCommands: Behaviour[] = [
  implement(TriggerEventAt, ({ x, y, faceHero = true }) =>
    onMap(simpleHandler((game) => triggerActionAt(game, numberOf(game, x), numberOf(game, y), faceHero))),
  ),

  implement(CloneEvent, ({ map, event, x, y, newId }) =>
    onMap(
      simpleHandler((game) => {
        const { state } = game;
        const mapId = numberOf(game, map) || state.map.id;
        if (mapId !== state.map.id && mapInfo(game, mapId)?.type !== MapNodeType.values.map) return;
        const [eventId, id] = [numberOf(game, event), numberOf(game, newId)];
        state.interlude = { kind: 'cloneEvent', mapId, eventId, id, x: numberOf(game, x), y: numberOf(game, y) };
      }),
    ),
  ),

  implement(DestroyEvent, ({ event }) =>
    onMap(
      simpleHandler((game, thread) => {
        const id = numberOf(game, event);
        const isThis = id === 0 || id === CharacterId.thisEvent;
        game.state.interlude = { kind: 'destroyEvent', id: isThis ? thisEventId(game, thread) : id };
      }),
    ),
  ),
];
