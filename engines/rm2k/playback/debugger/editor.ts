import { dropCaches } from '../../state/caches';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { setSwitch, setVariable } from '../../state/memory';
import { createMessage } from '../../state/message';
import { clamp } from '../../state/numbers';
import { restartGame, type Start } from '../../state/stage';
import { setString } from '../../state/strings';
import { clearThread, findThread, isRunning, type Thread, type ThreadRef } from '../../state/thread';
import { currentMap, loadEvents, placeHero, releaseAllRoutes, setChipset } from '../../world';
import type { MapData, MapTree } from '../../../../formats/lcf';
import {
  refusalOfTile,
  type MemoryKind,
  type NamedRow,
  type Refusal,
  type Tile,
} from '../../../../playback/debugger/target';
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

  /** The maps of the tree, and those that have been saved without a place in it. */
  get destinations(): NamedRow[] {
    const { tree, maps } = this.game.content;
    const listed = tree.maps.filter((map) => map.type === MAP_TREE_MAP).map(({ id, name }) => ({ id, name }));
    const ids = new Set(listed.map(({ id }) => id));
    return [...listed, ...[...maps.keys()].filter((id) => !ids.has(id)).map((id) => ({ id, name: '' }))];
  }

  /** The party goes on the map's next tick. Returns why not, if it cannot. */
  teleport({ mapId, x, y }: Tile): Refusal | null {
    const { state } = this.game;
    const refusal = state.map.id === 0 ? ({ kind: 'noGame' } as const) : this.refusalOf({ mapId, x, y });
    if (refusal) return refusal;
    state.travel.teleport = { mapId, x, y, direction: KEEP_FACING, cause: 'parallel' };
    this.onEdit();
    return null;
  }

  startAt({ mapId, x, y }: Tile): Refusal | null {
    return this.refusalOf({ mapId, x, y }) ?? this.restart({ kind: 'newGame', at: { mapId, x, y } });
  }

  battleTest(troopId: number): Refusal | null {
    if (!row(this.game.content.database.troops, troopId)) return { kind: 'noTroop', id: troopId };
    return this.restart({ kind: 'battleTest', troopId });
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
    this.soon(() => this.swapMap(id, map), done);
  }

  replaceTree(tree: MapTree, done: () => void): void {
    this.soon(() => {
      Object.assign(this.game.content.tree, tree);
      dropCaches(this.game);
    }, done);
  }

  betweenTicks(): void {
    if (this.waiting.length === 0) return;
    for (const change of this.waiting.splice(0)) change();
    this.onEdit();
  }

  private soon(...changes: (() => void)[]): void {
    this.waiting.push(...changes);
    if (!this.midTick) this.betweenTicks();
  }

  private refusalOf(tile: Tile): Refusal | null {
    if (!this.destinations.some(({ id }) => id === tile.mapId)) return { kind: 'noMap', id: tile.mapId };
    return refusalOfTile(tile, this.game.content.maps.get(tile.mapId));
  }

  private restart(start: Start): null {
    this.soon(() => restartGame(this.game, start));
    return null;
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
