import { ItemType, SkillType } from '../../../../formats/lcf';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { requestRefresh } from '../../state/memory';
import { pushScene, returnToMap } from '../../state/stage';
import { accepts } from '../../widgets';
import { createTargetScene } from './target';
import { createTeleportScene } from './teleport';
import { applyUse, useToTeleport, skillOfUse, itemOf, type MenuUse } from './use';

/** What follows choosing an item or a skill: the buzzer, a question of whom or where, or the map. */
export function beginUse(game: Game, use: MenuUse, isUsable: boolean): void {
  const type = skillOfUse(game, use)?.type;
  const isSwitchItem = itemOf(game, use)?.type === ItemType.values.switch;
  const { escapeTarget } = game.state;
  if (!isUsable) {
    playSystemSound(game, 'buzzerSe');
  } else if (type === SkillType.values.escape && escapeTarget) {
    useToTeleport(game, use, escapeTarget);
  } else if (type === SkillType.values.switch || isSwitchItem) {
    // A skill brings a sound of its own.
    if (isSwitchItem) accepts(game);
    applyUse(game, use);
    requestRefresh(game);
    returnToMap(game);
  } else {
    accepts(game);
    pushScene(game, (type === SkillType.values.teleport ? createTeleportScene : createTargetScene)(game, use));
  }
}
