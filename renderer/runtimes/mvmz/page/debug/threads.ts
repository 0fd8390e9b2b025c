import type { CallStack } from '../../../../../playback/debugger/target';
import type { ScriptPlace } from '../../../../../playback/profiler/report';
import { placeKey } from '../../../../../playback/profiler/wording';
import type { Command } from '../engine/engine';
import type { EventPlaces } from '../engine/event-places';
import { rowsOf, type Thread, type World } from './world';

const WAIT_MODES: Readonly<Record<string, CallStack['waiting']>> = {
  message: 'message',
  route: 'movement',
  gather: 'movement',
};

interface Call {
  thread: Thread;
  list: Command[];
  place: ScriptPlace;
}

/** The scripts that are part of the way through. */
export class Threads {
  private readonly ids = new WeakMap<Thread, string>();
  private lastId = 0;
  /** Plugins keep interpreters of their own, which are known only by their turns. */
  private thisTick = new Set<Thread>();
  private lastTick = new Set<Thread>();

  constructor(
    private readonly world: World,
    private readonly places: EventPlaces,
  ) {}

  note(thread: Thread): void {
    this.thisTick.add(thread);
    // Named now, since its map's data is gone after a transfer.
    this.callsOf(thread);
  }

  tickEnded(): void {
    [this.lastTick, this.thisTick] = [this.thisTick, this.lastTick];
    this.thisTick.clear();
  }

  idOf(thread: Thread): string {
    const id = this.ids.get(thread) ?? String(++this.lastId);
    this.ids.set(thread, id);
    return id;
  }

  stacks(): CallStack[] {
    return this.all().map((root) => {
      const calls = this.callsOf(root).reverse();
      const { _waitCount = 0, _waitMode } = calls[0].thread;
      return {
        threadId: this.idOf(root),
        trigger: this.places.of(root, root._list ?? []).trigger,
        waiting: _waitCount > 0 ? _waitCount : _waitMode ? (WAIT_MODES[_waitMode] ?? 'other') : null,
        calls: calls.map(({ thread, place }, depth) => ({ place, line: thread._index + (depth === 0 ? 1 : 0) })),
      };
    });
  }

  /** The commands of a script that is running, which may be from a save or from another map. */
  listAt(place: ScriptPlace): Command[] | undefined {
    const calls = this.all().flatMap((root) => this.callsOf(root));
    return calls.find((call) => placeKey(call.place) === placeKey(place))?.list;
  }

  abort(threadId: string, erase: boolean): void {
    const root = this.all().find((each) => this.idOf(each) === threadId);
    if (!root) return;
    const [{ place }] = this.callsOf(root);
    const { $gameMap } = this.world;
    this.end(root);
    if (erase && place.kind === 'map' && place.mapId === $gameMap?.mapId()) $gameMap._events?.[place.id]?.erase?.();
  }

  /** Ends each script that is inside one of these, since their lines may have moved. */
  abortWithin(isChanged: (place: ScriptPlace) => boolean): void {
    for (const root of this.all()) if (this.callsOf(root).some(({ place }) => isChanged(place))) this.end(root);
  }

  private all(): Thread[] {
    const { $gameMap, $gameTroop } = this.world;
    const owners = [$gameMap, $gameTroop, ...($gameMap?._events ?? []), ...($gameMap?._commonEvents ?? [])];
    const known = rowsOf(owners.map((owner) => owner?._interpreter));
    return [...new Set([...known, ...this.lastTick, ...this.thisTick])].filter((thread) => thread._list);
  }

  /** Outermost first. */
  private callsOf(root: Thread): Call[] {
    const calls: Call[] = [];
    for (let thread: Thread | null | undefined = root; thread?._list; thread = thread._childInterpreter)
      calls.push({ thread, list: thread._list, place: this.places.of(thread, thread._list).place });
    return calls;
  }

  /** It keeps its event's id, by which the map lets that event move again. */
  private end(root: Thread): void {
    if (this.callsOf(root).some(({ thread }) => thread._waitMode === 'message')) this.closeMessage();
    Object.assign(root, { _list: null, _childInterpreter: null, _waitMode: '', _waitCount: 0 });
  }

  private closeMessage(): void {
    const { SceneManager, $gameMessage } = this.world;
    const { _messageWindow: message, _scrollTextWindow: scroll } = SceneManager._scene ?? {};
    if (scroll?._text) scroll.terminateMessage?.();
    if (message) {
      const prompts = [message._choiceListWindow, message._numberInputWindow, message._eventItemWindow];
      for (const prompt of rowsOf(message.subWindows?.() ?? prompts)) {
        prompt.deactivate?.();
        prompt.close?.();
      }
      Object.assign(message, { pause: false, _textState: null, _waitCount: 0 }).terminateMessage?.();
    }
    $gameMessage?.clear?.();
  }
}
