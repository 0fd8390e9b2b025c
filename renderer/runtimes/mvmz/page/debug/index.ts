import type { DebugCommand, NamedRow, Refusal } from '../../../../../playback/debugger/target';
import type {
  GuestDebugCalls,
  GuestDebugCommand,
  GuestDebugMessage,
} from '../../../../../playback/protocol/guest-debug';
import { wrap, type Engine } from '../engine/engine';
import type { EventPlaces } from '../engine/event-places';
import type { FrameDriver } from '../loop/frame-driver';
import { Memory } from './memory';
import { Reloader } from './reload';
import { commandsAt, listingOf, scriptsAtHand } from './scripts';
import { Stepper } from './stepper';
import { Threads } from './threads';
import { Travel } from './travel';
import { currentMapId, type World } from './world';

type Question = Extract<GuestDebugCommand, { type: 'debug' }>;

/** The page's end of the debugger and of live reload. It touches nothing until test play is on. */
export class TestPlay {
  private isOn = false;
  private game?: { engine: Engine; places: EventPlaces };
  private calls?: GuestDebugCalls;
  /** Those that came before the engine did. */
  private readonly waiting: Question[] = [];

  constructor(
    private readonly driver: FrameDriver,
    private readonly send: (message: GuestDebugMessage) => void,
  ) {}

  attach(engine: Engine, places: EventPlaces): void {
    this.game = { engine, places };
    this.work();
  }

  handle(command: GuestDebugCommand): void {
    if (command.type === 'testPlay') this.isOn = true;
    else this.waiting.push(command);
    this.work();
  }

  private work(): void {
    const { game, send } = this;
    if (!game || !this.isOn) return;
    const changed = (stopped: boolean): void => send({ type: 'debug', stopped });
    const calls = (this.calls ??= install(game.engine as World, game.places, this.driver, changed));
    for (const { id, method, args } of this.waiting.splice(0)) {
      // A plugin's error must not leave the panel waiting, nor stop the game.
      (Reflect.apply(calls[method], calls, args) as Promise<unknown>).then(
        (value) => send({ type: 'debug', id, value }),
        () => send({ type: 'debug', id }),
      );
    }
  }
}

function install(
  world: World,
  places: EventPlaces,
  driver: FrameDriver,
  changed: (stopped: boolean) => void,
): GuestDebugCalls {
  const { Utils } = world;
  // MV 1.0 looks for the option in the page's address alone.
  wrap(Utils, 'isOptionValid', (isOptionValid) => (name) => name === 'test' || isOptionValid.call(Utils, name));
  if (world.$gameTemp) world.$gameTemp._isPlaytest = true;

  const threads = new Threads(world, places);
  const stepper: Stepper = new Stepper(world, places, threads, driver, () => changed(true));
  const memory = new Memory(world, (cell) => stepper.wrote(cell));
  const travel = new Travel(world);
  const reloader = new Reloader(world, threads);
  for (const listener of [travel, reloader, stepper]) driver.listeners.add(listener);
  let revision = 0;
  let seen: unknown[] = [];

  async function run(command: DebugCommand): Promise<Refusal | null | void> {
    switch (command.type) {
      case 'toggleLineBreakpoint':
        return stepper.toggleLineBreakpoint(command);
      case 'toggleWriteBreakpoint':
        return stepper.toggleWriteBreakpoint(command);
      case 'write':
        return memory.write(command.kind, command.id, command.value);
      case 'writeString':
        return memory.writeText(command.id, command.text);
      case 'teleport':
        return travel.teleport(command);
      case 'startAt':
        return (await travel.startAt(command)) ?? stepper.release();
      case 'battleTest':
        return travel.battleTest(command.troopId) ?? stepper.release();
      case 'walkThroughWalls':
        return void (travel.walksThroughWalls = command.on);
      case 'abort':
        return threads.abort(command.threadId, command.erase);
      default:
        return stepper[command.type]();
    }
  }

  return {
    async send(command) {
      const refusal = await run(command);
      changed(false);
      return refusal ?? null;
    },
    async status() {
      const mapId = currentMapId(world);
      const now = [mapId, world.$dataMap, world.$dataMapInfos, world.$dataCommonEvents, world.$dataTroops];
      if (now.some((value, index) => value !== seen[index])) revision++;
      seen = now;
      const { x = 0, y = 0 } = world.$gamePlayer ?? {};
      const { tick, stop, lineBreakpoints, writeBreakpoints } = stepper;
      const party = { mapId, x, y, walksThroughWalls: travel.walksThroughWalls };
      return {
        tick,
        stop,
        stacks: threads.stacks(),
        lineBreakpoints,
        writeBreakpoints,
        party,
        scriptsRevision: revision,
      };
    },
    scripts: async () => scriptsAtHand(world),
    listing: async (place) => listingOf(world, threads.listAt(place) ?? (await commandsAt(world, place))),
    searchMemory: async (kind, query, limit) => memory.search(kind, query, limit),
    maps: async () => namedRows(world.$dataMapInfos),
    troops: async () => namedRows(world.$dataTroops),
    async reload(paths) {
      const reloaded = await reloader.reload(paths);
      revision++;
      changed(false);
      return reloaded;
    },
  };
}

function namedRows(table: ({ name?: string } | null)[] | null | undefined): NamedRow[] {
  return (table ?? []).flatMap((row, id) => (row ? [{ id, name: row.name ?? '' }] : []));
}
