import type { SceneRecord } from '../state/stage';
import { battleScene } from './battle';
import type { SceneBehaviour } from './behaviour';
import { mapScene } from './map';
import { menuScenes } from './menus';

const BEHAVIOURS = new Map<string, SceneBehaviour>(
  [mapScene, battleScene, ...menuScenes].map((behaviour) => [behaviour.kind, behaviour]),
);

export function behaviourOf({ kind }: SceneRecord): SceneBehaviour {
  const behaviour = BEHAVIOURS.get(kind);
  if (!behaviour) throw new TypeError(`There is no scene of the kind "${kind}"`);
  return behaviour;
}
