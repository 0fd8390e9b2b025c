import { wrap } from '../engine/engine';
import { clearRealTimeout, realTimeout } from '../loop/real-time';

/** One step of telling the game that a load is complete. Promises run between two steps. */
type Delivery = () => void;

interface Load {
  arrival: Promise<Delivery[]>;
  /** False if it will never arrive. */
  isUnderWay?(): boolean;
}

/** After this the game goes on without a load, and hears of it whenever it comes. */
const PATIENCE_MS = 20_000;

const REQUEST_EVENTS = ['readystatechange', 'progress', 'load', 'error', 'timeout', 'loadend'];
const MEDIA_READY_EVENTS = ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough'];
const BODY_READERS = ['arrayBuffer', 'blob', 'json', 'text'];

/** Holds back the end of everything that the game loads, to deliver each between two frames, in the order asked. */
export class Loads {
  /** A movie's length in ticks would depend on the machine, so it ends as it starts. */
  skipsMovies = true;
  private readonly queue: Load[] = [];
  private readonly delivered = new WeakSet<Event>();
  /** Gives up what each element or request is loading. */
  private readonly current = new WeakMap<EventTarget, () => void>();
  private readonly loadFace = FontFace.prototype.load;

  constructor() {
    this.holdRequests();
    this.holdElements();
    this.holdMovies();
    this.holdPromises();
    // Without these MZ's localforage passes over IndexedDB, whose timing is its own, for `localStorage`.
    for (const name of ['IDBKeyRange', 'openDatabase']) Object.defineProperty(window, name, { value: undefined });
  }

  /** Waits for the oldest load. Undefined if there is none. */
  next(): Promise<Delivery[]> | undefined {
    const load = this.queue.shift();
    if (!load) return undefined;
    if (load.isUnderWay?.() === false) return Promise.resolve([]);
    return new Promise((resolve) => {
      const timer = realTimeout(() => {
        this.later(load.arrival);
        resolve([]);
      }, PATIENCE_MS);
      void load.arrival.then(resolve).finally(() => clearRealTimeout(timer));
    });
  }

  /** A style sheet's fonts would load when first used, and change the width of text at no certain tick. */
  requestFonts(): void {
    const waiting = [...document.fonts].filter(({ status }) => status === 'unloaded' || status === 'loading');
    if (waiting.length > 0) void this.hold(Promise.allSettled(waiting.map((face) => this.loadFace.call(face))));
  }

  private later(arrival: Promise<Delivery[]>): void {
    void arrival.then(() => this.queue.push({ arrival }));
  }

  private hold<Value>(promise: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const arrival = promise.then(
        (value) => [() => resolve(value)],
        (error: unknown) => [() => reject(error)],
      );
      this.queue.push({ arrival });
    });
  }

  /** Keeps `types` from the game until one of `last` has come, and then delivers what `tell` makes of them. */
  private holdEvents(target: EventTarget, types: string[], last: string[], tell: (seen: string[]) => string[]): void {
    this.current.get(target)?.();
    const listening = new AbortController();
    const seen: string[] = [];
    let isDropped = false;
    const arrival = new Promise<Delivery[]>((resolve) => {
      this.current.set(target, () => {
        isDropped = true;
        listening.abort();
        resolve([]);
      });
      const onEvent = (event: Event): void => {
        if (this.delivered.has(event)) return;
        event.stopImmediatePropagation();
        seen.push(event.type);
        if (last.includes(event.type))
          resolve(tell(seen).map((type) => () => isDropped || this.dispatch(target, type)));
      };
      for (const type of types) target.addEventListener(type, onEvent, { capture: true, signal: listening.signal });
    });
    this.queue.push({ arrival });
  }

  private dispatch(target: EventTarget, type: string): void {
    const event = new ProgressEvent(type);
    this.delivered.add(event);
    target.dispatchEvent(event);
  }

  private holdRequests(): void {
    const { current, delivered } = this;
    const synchronous = new WeakSet<XMLHttpRequest>();
    // A request's listeners run in the order in which they were added, whatever their phase. So these come first.
    const filters = new WeakMap<EventTarget, (event: Event) => void>();
    window.XMLHttpRequest = class extends XMLHttpRequest {
      constructor() {
        super();
        for (const type of REQUEST_EVENTS) this.addEventListener(type, (event) => filters.get(this)?.(event), true);
      }

      override open(...args: [method: string, url: string | URL, isAsync?: boolean]): void {
        current.get(this)?.();
        synchronous[args.length > 2 && !args[2] ? 'add' : 'delete'](this);
        super.open(...(args as [string, string]));
      }

      override abort(): void {
        current.get(this)?.();
        super.abort();
      }

      override send(body?: XMLHttpRequestBodyInit | null): void {
        super.send(body);
        if (!synchronous.has(this)) hold(this);
      }
    };
    const hold = (request: XMLHttpRequest): void => {
      let outcome = 'error';
      const arrival = new Promise<Delivery[]>((resolve) => {
        current.set(request, () => {
          filters.delete(request);
          resolve([]);
        });
        const filter = (event: Event): void => {
          // The game's own events, and Koma's repairs, pass.
          if (delivered.has(event) || !event.isTrusted) return;
          event.stopImmediatePropagation();
          if (event.type === 'load' || event.type === 'timeout') outcome = event.type;
          if (event.type !== 'loadend') return;
          const tell = (type: string) => () => filters.get(request) === filter && this.dispatch(request, type);
          resolve(['readystatechange', outcome, 'loadend'].map(tell));
        };
        filters.set(request, filter);
      });
      this.queue.push({ arrival });
    };
  }

  private holdElements(): void {
    const ends = ['load', 'error'];
    afterSource(HTMLImageElement.prototype, (image) => this.holdEvents(image, ends, ends, (seen) => seen));
    // A script runs as it arrives, so it can only be waited for.
    afterSource(HTMLScriptElement.prototype, (script) => {
      const arrival = new Promise<Delivery[]>((resolve) => {
        for (const type of ends) script.addEventListener(type, () => resolve([]));
      });
      this.queue.push({ arrival, isUnderWay: () => script.isConnected });
    });
  }

  private holdMovies(): void {
    const { prototype } = HTMLMediaElement;
    const load = (media: HTMLMediaElement): void => {
      if (!this.skipsMovies || !media.src) return this.current.get(media)?.();
      media.preload = 'auto';
      const tell = (seen: string[]): string[] => (seen.includes('error') ? ['error'] : MEDIA_READY_EVENTS);
      this.holdEvents(media, [...MEDIA_READY_EVENTS, 'error'], ['loadeddata', 'error'], tell);
    };
    const skip = (media: HTMLMediaElement): Promise<void> | undefined => {
      if (!this.skipsMovies) return undefined;
      const types = media.src ? ['play', 'playing', ...(media.loop ? [] : ['ended'])] : [];
      // By a timer, since a game may start it again as it ends.
      setTimeout(() => types.forEach((type) => this.dispatch(media, type)), 1);
      return Promise.resolve();
    };
    afterSource(prototype, load);
    wrap(prototype, 'load', (original) => {
      return function () {
        original.call(this);
        load(this);
      };
    });
    wrap(prototype, 'play', (play) => {
      return function () {
        return skip(this) ?? play.call(this);
      };
    });
  }

  private holdPromises(): void {
    const hold = this.hold.bind(this);
    const readAll = Response.prototype.arrayBuffer;
    // The body is read at once, so that it does not come in pieces whose sizes are chance.
    const buffered = async (response: Response): Promise<Response> => {
      if (!response.body) return response;
      const copy = new Response(await readAll.call(response), response);
      return Object.defineProperty(copy, 'url', { value: response.url });
    };
    wrap(window, 'fetch', (fetch) => (input, init) => hold(fetch.call(window, input, init).then(buffered)));
    wrap(BaseAudioContext.prototype, 'decodeAudioData', (decode) => {
      return function (bytes, onDecoded, onFailed) {
        const sound = hold(decode.call(this, bytes));
        if (onDecoded) void sound.then(onDecoded, onFailed);
        return sound;
      };
    });
    const methods: [owner: object, names: string[]][] = [
      [Response.prototype, BODY_READERS],
      [Blob.prototype, BODY_READERS],
      [ReadableStreamDefaultReader.prototype, ['read']],
      [WebAssembly, ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming']],
      [FontFace.prototype, ['load']],
      [document.fonts, ['load']],
      [HTMLImageElement.prototype, ['decode']],
      [window, ['createImageBitmap']],
    ];
    for (const [owner, names] of methods) {
      for (const name of names) {
        wrap(owner as Record<string, (...args: unknown[]) => Promise<unknown>>, name, (start) => {
          return function (...args) {
            return hold(start.apply(this, args));
          };
        });
      }
    }
    Object.defineProperty(document.fonts, 'ready', {
      get: () => {
        this.requestFonts();
        return hold(Promise.resolve(document.fonts));
      },
    });
  }
}

function afterSource<Target extends HTMLElement>(prototype: Target, then: (element: Target) => void): void {
  const original = Object.getOwnPropertyDescriptor(prototype, 'src')!;
  Object.defineProperty(prototype, 'src', {
    ...original,
    set(this: Target, url: unknown) {
      original.set!.call(this, url);
      then(this);
    },
  });
}
