import {
  Button,
  createGame,
  restore,
  snapshot,
  type ButtonName,
  type Content,
  type Game,
  type GameOptions,
} from '../../engines/rm2k';
import { getSwitch, getVariable } from '../../engines/rm2k/state/memory';
import { rulesFor, type Edition } from '../../engines/rm2k/state/rules';
import { script, type Steps } from '../../formats/commands';
import * as lcf from '../../formats/lcf';
import type { Patches } from '../../formats/patches';
import type { LoadedContent } from '../../engines/rm2k/playback/content';
import { reachUpdate, runTick } from '../../engines/rm2k/playback/plays';
import { rulesSetBy } from '../../engines/rm2k/state/database-rules';

const { create } = lcf;
const TRIGGERS = { action: 0, playerTouch: 1, eventTouch: 2, autorun: 3, parallel: 4, call: 5 };
const LAYERS = { below: 0, same: 1, above: 2 };

export const EDITIONS = {
  early2000: { engine: 2000, updated: false, english: false },
  later2000: { engine: 2000, updated: true, english: false },
  later2003: { engine: 2003, updated: true, english: false },
  english2003: { engine: 2003, updated: true, english: true },
} satisfies Record<string, Edition>;

/** Tiles of the test chipset. */
export const Tile = { floor: 5000, wall: 5001, water: 5002, blank: 10000, counter: 10001 };
const WATER_TERRAIN = 2;

export interface PageSpec extends Partial<Omit<lcf.EventPage, 'trigger' | 'layer'>> {
  trigger?: keyof typeof TRIGGERS;
  layer?: keyof typeof LAYERS;
  run?: Steps;
  /** The switch that the page needs, and other conditions. */
  when?: number;
  needs?: Partial<Omit<lcf.EventPageCondition, 'flags'>> & { flags: Partial<lcf.EventPageCondition['flags']> };
  route?: lcf.MoveCommand[];
}

export interface EventSpec extends PageSpec {
  at?: [number, number];
  pages?: PageSpec[];
}

export interface MapSpec extends Partial<Omit<lcf.MapData, 'events'>> {
  /** Numbered from 1. Without a place, an event stands in the top row. */
  events?: EventSpec[];
  /** `#` wall, `~` water, `=` counter, from the top left corner. */
  picture?: string[];
  info?: Partial<lcf.MapInfo>;
}

export interface ProjectSpec extends MapSpec {
  /** Map 2 onward. */
  maps?: MapSpec[];
  commonEvents?: { trigger?: keyof typeof TRIGGERS; when?: number; run: Steps }[];
  edition?: keyof typeof EDITIONS;
  patches?: Patches;
  scheduler?: Content['scheduler'];
  codePage?: number;
  change?: (database: lcf.Database, tree: lcf.MapTree) => void;
}

function pageOf(
  { trigger = 'action', layer = 'same', run = [], when, needs, route, ...rest }: PageSpec,
  index: number,
) {
  const condition = create(lcf.EventPageCondition, { ...needs, flags: undefined, switchAId: when ?? 1 } as never);
  condition.flags = { ...create(lcf.EventPageCondition, {}).flags, switchA: when !== undefined, ...needs?.flags };
  return create(lcf.EventPage, {
    id: index + 1,
    condition,
    trigger: TRIGGERS[trigger],
    layer: LAYERS[layer],
    characterName: 'People',
    moveType: route ? 6 : 0,
    moveRoute: create(lcf.MoveRoute, { moveCommands: route ?? [] }),
    eventCommands: script(run),
    ...rest,
  });
}

function mapOf({ events = [], picture = [], info: _, width = 20, height = 15, ...rest }: MapSpec): lcf.MapData {
  const layer = (tiles: Record<string, number>, usual: number) =>
    Array.from({ length: width * height }, (_, at) => tiles[picture[Math.floor(at / width)]?.[at % width]] ?? usual);
  return create(lcf.MapData, {
    width,
    height,
    lowerLayer: layer({ '#': Tile.wall, '~': Tile.water }, Tile.floor),
    upperLayer: layer({ '=': Tile.counter }, Tile.blank),
    events: events.map(({ at, pages, ...page }, index) => {
      const [x, y] = at ?? [index % width, 0];
      return create(lcf.MapEvent, {
        id: index + 1,
        name: `Event ${index + 1}`,
        x,
        y,
        pages: (pages ?? [page]).map(pageOf),
      });
    }),
    ...rest,
  } as never);
}

function databaseOf({ commonEvents = [] }: ProjectSpec): lcf.Database {
  const rows = <T>(node: lcf.RecordNode<T>, values: object[]) =>
    values.map((value, index) => create(node, { id: index + 1, ...value } as never));
  const blanks = (count: number) => Array.from({ length: count }, () => ({}));
  const curve = (value: number) => Array.from({ length: 99 }, () => value);
  const parameters = {
    maxhp: curve(50),
    maxsp: curve(20),
    attack: curve(30),
    defense: curve(9),
    spirit: curve(8),
    agility: curve(7),
  };
  const [chipset] = rows(lcf.Chipset, [{}]);
  chipset.passableDataLower[19] = chipset.passableDataLower[20] = 0;
  chipset.terrainData[20] = WATER_TERRAIN;
  chipset.passableDataUpper[1] = 0x40;
  return create(lcf.Database, {
    actors: rows(
      lcf.Actor,
      ['Ann', 'Bo'].map((name) => ({ name, parameters, characterName: name })),
    ),
    items: rows(lcf.Item, [{ name: 'Herb', price: 10 }]),
    states: rows(lcf.StatusEffect, [{ name: 'Dead', type: 1 }]),
    enemies: rows(lcf.Enemy, [{ name: 'Slime', maxHp: 1 }]),
    troops: rows(lcf.Troop, [{ members: rows(lcf.TroopMember, [{}]) }]),
    terrains: rows(lcf.Terrain, [{}, { boatPass: true, shipPass: true, airshipLand: false }]),
    animations: rows(lcf.Animation, [{ frames: rows(lcf.AnimationFrame, blanks(5)) }]),
    chipsets: [chipset, ...rows(lcf.Chipset, [{ id: 2 }])],
    switches: rows(lcf.Switch, blanks(20)),
    variables: rows(lcf.Variable, blanks(20)),
    commonevents: rows(
      lcf.CommonEvent,
      commonEvents.map(({ trigger = 'call', when, run }) => ({
        trigger: TRIGGERS[trigger],
        switchFlag: when !== undefined,
        switchId: when ?? 1,
        eventCommands: script(run),
      })),
    ),
  });
}

/** A project in memory whose maps load on demand, like a real one. The party starts at 5, 5 on map 1. */
export function projectWith(spec: ProjectSpec = {}): LoadedContent {
  const {
    maps = [],
    commonEvents: _,
    edition = 'later2003',
    scheduler = 'rpg-rt',
    codePage = 1252,
    patches,
    change,
    ...first
  } = spec;
  const specs = [first, ...maps];
  const database = databaseOf(spec);
  const tree = {
    treeOrder: [],
    activeNode: 0,
    maps: [
      { id: 0 },
      ...specs.map(({ info }, index) => ({
        id: index + 1,
        type: 1,
        name: `Map ${index + 1}`,
        encounterSteps: 0,
        ...info,
      })),
    ].map((info) => create(lcf.MapInfo, info)),
    start: create(lcf.Start, { partyMapId: 1, partyX: 5, partyY: 5 }),
  };
  change?.(database, tree);
  const content: Content = {
    title: 'Test',
    database,
    tree,
    codePage,
    scheduler,
    edition: EDITIONS[edition],
    rules: rulesFor(EDITIONS[edition], codePage, patches, rulesSetBy(database)),
    screen: { width: 320, height: 240 },
    maps: new Map(),
    timelines: new Map(),
    images: new Map(),
  };
  return {
    content,
    supply(need) {
      if (need.kind === 'timeline')
        content.timelines.set(need.name, { start: 0, length: 2, loopStart: 0, tempoMap: [] });
      else if (need.kind === 'image') this.supplyImage(need.folder, need.name);
      else if (specs[need.id - 1]) content.maps.set(need.id, mapOf(specs[need.id - 1]));
      else throw new Error(`Map${need.id} is missing`);
    },
    supplyImage: (folder, name) => void content.images.set(`${folder}/${name}`, null),
  };
}

/** A new game that a test drives tick by tick. */
export class Run {
  readonly game: Game;

  constructor(
    readonly project: LoadedContent,
    options: GameOptions = {},
  ) {
    this.game = createGame(project.content, { start: { kind: 'newGame' }, ...options });
    reachUpdate(this.game, project, 0);
  }

  get state() {
    return this.game.state;
  }

  ticks(count: number, ...held: ButtonName[]) {
    const buttons = held.reduce((all, name) => all | Button[name], 0);
    for (let tick = 0; tick < count && !this.state.stage.ended; tick++) runTick(this.game, this.project, buttons);
    return this;
  }

  /** Presses each button for a tick, with a tick between. */
  press(...buttons: ButtonName[]) {
    for (const button of buttons) this.ticks(1, button).ticks(1);
    return this;
  }

  /** Whole steps, at the hero's usual eight ticks each. */
  walk(...directions: ButtonName[]) {
    for (const direction of directions) this.ticks(1, direction).ticks(8);
    return this;
  }

  /** Returns the number of ticks it took. */
  until(done: (run: Run) => unknown, most = 2000): number {
    for (let tick = 0; tick <= most; tick++, this.ticks(1)) if (done(this)) return tick;
    throw new Error(`It had not happened after ${most} ticks`);
  }

  /** Lets the message window type until it wants an answer. */
  read() {
    this.until(
      ({ state: { message } }) =>
        message.waitsFor !== 'nothing' && message.waitTicks === 0 && message.window.ticksLeft === 0,
    );
    return this;
  }

  /** Goes on from a snapshot of another run, with nothing loaded or cached. */
  restoredFrom(other: Run) {
    this.project.content.maps.clear();
    restore(this.game, snapshot(other.game));
    return this;
  }

  variable = (id: number) => getVariable(this.game, id);
  variables = (...ids: number[]) => ids.map(this.variable);
  isOn = (id: number) => getSwitch(this.game, id);
  event = (id: number) => this.state.map.events[id - 1];
  placeOf = (id: number) => [this.event(id).x, this.event(id).y];
  heroPlace = () => [this.state.hero.x, this.state.hero.y];
  scene = () => this.state.stage.scenes.at(-1)?.kind;
  cues = (kind: string) => this.game.out.filter((cue) => cue.kind === kind);
  texts = (kind: 'message' | 'dialogue' | 'warning') =>
    this.game.out.flatMap((cue) => (cue.kind === kind ? [cue.text] : []));
}

export function start(spec?: ProjectSpec, options?: GameOptions): Run {
  return new Run(projectWith(spec), options);
}
