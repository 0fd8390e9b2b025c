import { dropCaches } from '../../state/caches';
import type { Game } from '../../state/game';
import { setSwitch, setVariable } from '../../state/memory';
import { createMessage } from '../../state/message';
import { clamp } from '../../state/numbers';
import { setString } from '../../state/strings';
import { clearThread, findThread, isRunning, type Thread, type ThreadRef } from '../../state/thread';
import { currentMap, loadEvents, placeHero, releaseAllRoutes, setChipset } from '../../world';
import type { MapData } from '../../../../formats/lcf';
import type { MemoryKind } from '../../../../playback/debugger/target';
import { runningThreads } from './scripts';

const MAP_TREE_MAP = 1;
const KEEP_FACING = -1;

/** The changes that a maker can make to a running game. */
export class Editor {
  /** Its own writes must not set off a breakpoint. */
  isWriting = false;
  /** The debugger has halted the game inside a tick. */
  midTick = false;

  /** Changes that would pull the ground from under a halted tick. */
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly game: Game,
    private readonly onEdit: () => void,
  ) {}

  write(kind: MemoryKind, id: number, value: number): void {
    this.isWriting = true;
    if (kind === 'switch') setSwitch(this.game, id, value !== 0);
    else setVariable(this.game, id, Math.trunc(value));
    this.isWriting = false;
    this.onEdit();
  }

  writeString(id: number, text: string): void {
    setString(this.game, id, text);
    this.onEdit();
  }

  get destinations(): { id: number; name: string }[] {
    return this.game.content.tree.maps.filter((map) => map.type === MAP_TREE_MAP).map(({ id, name }) => ({ id, name }));
  }

  /** The party goes on the map's next tick. Returns why not, if it cannot. */
  teleport(mapId: number, x: number, y: number): string | undefined {
    const { state, content } = this.game;
    if (state.map.id === 0) return 'Start or load a game first.';
    if (!this.destinations.some((map) => map.id === mapId)) return `There is no map ${mapId}.`;
    if (![x, y].every((value) => Number.isInteger(value) && value >= 0)) return 'X and Y are whole numbers from 0.';
    const map = content.maps.get(mapId);
    if (map && (x >= map.width || y >= map.height)) return `Map ${mapId} is ${map.width} by ${map.height} tiles.`;
    state.travel.teleport = { mapId, x, y, direction: KEEP_FACING, cause: 'parallel' };
    this.onEdit();
    return undefined;
  }

  walkThroughWalls(on: boolean): void {
    this.game.state.options.walkThroughWalls = on;
    this.onEdit();
  }

  /** Ends a script. With `erase` its map event stays away until the map is entered again, which stops an autorun. */
  abort(ref: ThreadRef, erase: boolean = false): void {
    const { state } = this.game;
    const thread = findThread(state, ref);
    if (!thread || !isRunning(thread)) return;
    const event = state.map.events.find(({ id }) => id === thread.frames[0].eventId);
    if (event) event.pause = event.waitingExecution = false;
    if (event && erase) event.active = false;
    this.end(thread);
    this.onEdit();
  }

  /** Takes up a map's new file. On the current map, its events start again and the party stays where it is. */
  replaceMap(id: number, map: MapData, done: () => void): void {
    this.waiting.push(() => this.swapMap(id, map), done);
    if (!this.midTick) this.betweenTicks();
  }

  betweenTicks(): void {
    if (this.waiting.length === 0) return;
    for (const change of this.waiting.splice(0)) change();
    this.onEdit();
  }

  private swapMap(id: number, map: MapData): void {
    const { game } = this;
    // Their lines may have moved.
    for (const thread of runningThreads(game)) {
      if (thread.frames.slice(0, thread.depth).some((frame) => frame.sourceMap === id)) this.end(thread);
    }
    game.content.maps.set(id, map);
    dropCaches(game);
    if (game.state.map.id !== id) return;
    const { hero } = game.state;
    const { width, height } = currentMap(game);
    setChipset(game, 0);
    loadEvents(game);
    placeHero(game, id, clamp(hero.x, 0, width - 1), clamp(hero.y, 0, height - 1));
  }

  private end(thread: Thread): void {
    const { state } = this.game;
    if (thread.waitsForMessage) state.message = createMessage();
    if (thread.waitsForMovement) releaseAllRoutes(this.game);
    clearThread(thread);
  }
}
