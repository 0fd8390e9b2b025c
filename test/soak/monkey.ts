import { Button, type Content, type Game, type Start } from '../../engines/rm2k';
import { addItem, fullHeal, partyMembers } from '../../engines/rm2k/rules';
import { learnSkill } from '../../engines/rm2k/rules/skills';
import { joinParty } from '../../engines/rm2k/rules/party';
import type { BattleCondition } from '../../engines/rm2k/state/battle';
import { isMessageActive } from '../../engines/rm2k/state/message';
import type { SceneRequest } from '../../engines/rm2k/state/stage';
import { isRunning } from '../../engines/rm2k/state/thread';
import type { LoadedContent } from '../../engines/rm2k/playback/content';

const ARROWS = [Button.up, Button.right, Button.down, Button.left];
const CONDITIONS: BattleCondition[] = ['none', 'none', 'initiative', 'back', 'surround', 'pincers'];
const MAP = 1;

/** A change to a game, to be made alike to any number of copies of it. */
export type Meddling = (game: Game) => void;

/** A seeded player who presses anything, starts anywhere, and picks fights. */
export class Monkey {
  private held = 0;
  private holdLeft = 0;

  constructor(
    private word: number,
    private readonly project: LoadedContent,
  ) {}

  /** A whole number below `count`. */
  below(count: number): number {
    this.word = (Math.imul(this.word, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.word / 2 ** 32) * count);
  }

  private pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)];
  }

  private get database(): Content['database'] {
    return this.project.content.database;
  }

  /** Mostly walking and confirming, so that it gets somewhere; now and then any buttons at all. */
  buttons(): number {
    if (this.holdLeft-- > 0) return this.held;
    const whim = this.below(100);
    this.holdLeft = this.below(3);
    if (this.held !== 0 && whim < 60) this.held = 0;
    else if (whim < 45) this.held = Button.confirm;
    else if (whim < 53) this.held = Button.cancel;
    else if (whim < 57) this.held = this.below(2 ** Object.keys(Button).length);
    else [this.held, this.holdLeft] = [this.pick(ARROWS), this.below(2) * this.below(30)];
    return this.held;
  }

  /** Somewhere on any map that loads, or now and then the title. */
  start(): Start {
    const { tree, maps } = this.project.content;
    if (this.below(12) === 0) return { kind: 'title' };
    const { id } = this.pick(tree.maps.filter(({ type }) => type === MAP));
    try {
      this.project.supply({ kind: 'map', id });
    } catch {
      // The tree of a real game may list a map that was deleted.
      return { kind: 'title' };
    }
    const { width, height, events } = maps.get(id)!;
    const near = events.length > 0 ? this.pick(events) : { x: this.below(width), y: this.below(height) };
    return { kind: 'newGame', at: { mapId: id, x: Math.min(near.x, width - 1), y: Math.min(near.y + 1, height - 1) } };
  }

  private someIds(table: readonly unknown[], count: number): number[] {
    return table.length === 0 ? [] : Array.from({ length: count }, () => 1 + this.below(table.length));
  }

  private request(): SceneRequest {
    const [troopId] = this.someIds(this.database.troops, 1);
    if (!troopId || this.below(3) === 0) return { kind: 'menu' };
    const battle = {
      troopId,
      background: '',
      terrainId: this.below(this.database.terrains.length + 1),
      formation: this.pick(['terrain', 'loose', 'tight'] as const),
      condition: this.project.content.rules.gaugeBattles ? this.pick(CONDITIONS) : 'none',
      firstStrike: this.below(4) === 0,
      canEscape: this.below(4) > 0,
    } as const;
    return { kind: 'battle', battle };
  }

  /** If the party is at leisure on a map: gives it recruits, items and skills, and opens the menu or a battle. */
  stirUp(): Meddling {
    const { actors, items, skills } = this.database;
    const [recruits, gifts, lessons] = [this.someIds(actors, 2), this.someIds(items, 6), this.someIds(skills, 4)];
    const request = this.request();
    return (game) => {
      const { stage, foreground, message, interlude, travel } = game.state;
      const isOnMap = stage.scenes.at(-1)?.kind === 'map' && !stage.change && !stage.request && !stage.entering;
      if (!isOnMap || isRunning(foreground) || isMessageActive(message) || interlude || travel.teleport) return;
      for (const id of recruits) joinParty(game, game.state.actors[id - 1]);
      for (const id of gifts) addItem(game, id, 2);
      for (const actor of partyMembers(game)) {
        for (const id of lessons) learnSkill(game, actor, id);
        fullHeal(game, actor);
      }
      stage.request = structuredClone(request);
    };
  }
}
