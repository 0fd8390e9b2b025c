import { script, type Steps } from '../../../../formats/commands';
import * as lcf from '../../../../formats/lcf';
import { create } from '../../../../formats/lcf';
import type { ButtonName } from '../../../../engines/rm2k';
import { isSliding, type Menu } from '../../../../engines/rm2k/battle/menus';
import { battleOf } from '../../../../engines/rm2k/rules/troop';
import type { BattleScene } from '../../../../engines/rm2k/scenes/battle';
import { callCommonEvent } from '../../../../engines/rm2k/script';
import type { BattleRequest } from '../../../../engines/rm2k/state/battle';
import { projectWith, Run } from '../../../support/engine';
import { ANN, BO, SLIME, smallDatabase } from './database';

export interface Setup {
  engine?: 2000 | 2003;
  english?: boolean;
  seed?: number;
  /** The enemy ids of troop 1. */
  troop?: number[];
  pages?: lcf.TroopPage[];
  commonEvents?: Steps[];
  request?: Partial<BattleRequest>;
  edit?: (database: lcf.Database) => unknown;
}

type Condition = lcf.TroopPageCondition;

export function page(flags: Partial<Condition['flags']>, values: Partial<Condition>, steps: Steps): lcf.TroopPage {
  const condition = create(lcf.TroopPageCondition, values);
  Object.assign(condition.flags, flags);
  return create(lcf.TroopPage, { condition, eventCommands: script(steps) });
}

function projectFor({ engine = 2000, english, troop = [SLIME], pages = [], commonEvents = [], edit }: Setup) {
  return projectWith({
    edition: engine === 2000 ? 'later2000' : english ? 'english2003' : 'later2003',
    commonEvents: commonEvents.map((run) => ({ run })),
    change(database) {
      const { chipsets, commonevents } = database;
      const members = troop.map((enemyId, index) => create(lcf.TroopMember, { enemyId, x: 60, y: 60 + 40 * index }));
      const troops = [create(lcf.Troop, { id: 1, members, pages })];
      Object.assign(database, smallDatabase(), { chipsets, commonevents, troops });
      edit?.(database);
    },
  });
}

/** A new game on the small database, which runs commands and fights troop 1. */
export class Arena extends Run {
  /** Every line that the log of a front-view battle has shown. */
  readonly told: string[] = [];
  private shown: string[] = [];
  private held: ButtonName[] = [];

  constructor(private readonly setup: Setup = {}) {
    super(projectFor(setup), { seed: setup.seed });
  }

  actor = (id: number) => this.state.actors[id - 1];
  item = (id: number) => this.game.content.database.items[id - 1];
  skill = (id: number) => this.game.content.database.skills[id - 1];

  get ann() {
    return this.actor(ANN);
  }

  get bo() {
    return this.actor(BO);
  }

  get battle() {
    return battleOf(this.game);
  }

  get enemies() {
    return this.battle.enemies;
  }

  get warnings() {
    return this.texts('warning');
  }

  get dialogue() {
    return this.texts('dialogue');
  }

  private get play() {
    return (this.state.stage.scenes.find(({ kind }) => kind === 'battle') as BattleScene | undefined)?.flow;
  }

  /** The menu that is listening to the player, if any. */
  get menu(): Menu | undefined {
    const { play } = this;
    if (!play || play.tasks.length > 0 || isSliding(play.menus)) return undefined;
    return (play.kind === 'turns' ? play.choosing : play.phase === 'choosing') ? play.menus.open : undefined;
  }

  override ticks(count: number, ...held: ButtonName[]) {
    for (let tick = 0; tick < count; tick++) {
      super.ticks(1, ...held, ...this.held);
      const log = this.play?.kind === 'turns' ? this.play.log : [];
      this.told.push(...log.filter((line, index) => line !== this.shown[index]));
      this.shown = [...log];
    }
    return this;
  }

  hold(button?: ButtonName) {
    this.held = button ? [button] : [];
    return this;
  }

  /** Runs commands on the map for one tick. */
  run(...steps: Steps[]) {
    const { commonevents } = this.game.content.database;
    commonevents.push(create(lcf.CommonEvent, { id: commonevents.length + 1, eventCommands: script(steps) }));
    callCommonEvent(this.game, this.state.foreground, commonevents.length);
    return this.ticks(1);
  }

  /** Starts the battle, and stops before its first tick. */
  fight() {
    const usual = { troopId: 1, background: '', terrainId: 1, firstStrike: false, canEscape: true };
    const battle: BattleRequest = { ...usual, formation: 'terrain', condition: 'none', ...this.setup.request };
    this.state.stage.request = { kind: 'battle', battle };
    this.until(() => this.play);
    return this;
  }

  untilMenu(menu: Menu) {
    this.until(() => this.menu === menu);
    return this;
  }

  /** Taps confirm until the battle is over, and returns how it ended. */
  finish() {
    const { battle } = this;
    this.until(() => battle.outcome ?? void this.ticks(1, 'confirm'), 10_000);
    return battle.outcome;
  }
}
