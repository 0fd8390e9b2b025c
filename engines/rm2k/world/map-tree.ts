import type { MapInfo } from '../../../formats/lcf';
import { defineCache } from '../state/caches';
import type { Game } from '../state/game';

export const AREA = 2;

/** The value of a map's setting that defers to its parent. */
const AS_PARENT = 0;

const infoById = defineCache(({ content }: Game): Map<number, MapInfo> => {
  return new Map(content.tree.maps.toReversed().map((info) => [info.id, info]));
});

export function mapInfo(game: Game, id: number): MapInfo | undefined {
  return infoById(game).get(id);
}

/** The nearest map, from the current one up, that has a setting of its own. */
export function settingOwner(
  game: Game,
  setting: 'musicType' | 'backgroundType' | 'save' | 'escape' | 'teleport',
): MapInfo | undefined {
  let info = mapInfo(game, game.state.map.id);
  // Counted, because a damaged tree can make a map its own ancestor.
  for (let left = game.content.tree.maps.length; info && info.id !== 0 && left > 0; left--) {
    if (info[setting] !== AS_PARENT) return info;
    info = mapInfo(game, info.parentMap);
  }
  return undefined;
}
