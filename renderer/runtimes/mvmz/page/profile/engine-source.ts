import { RUNTIME_URL } from '../../../../../playback/protocol/guest-page';

/** `Game_Map.prototype.update = function` or `SceneManager.update = function`, minified or not. */
const DEFINITION = /\b([A-Z][\w$]*)(\.prototype)?\.([\w$]+)\s*=\s*(?:async\s+)?function\b/g;
const CALL = /\.([\w$]+)(?:\.call|\.apply|\.bind)?\s*\(/g;
const CORE_SCRIPT = /\/js\/[^/]+\.js$/i;

/** The game's engine as it was written, before plugins changed it: which methods it has, and what each calls. */
export class EngineSource {
  private readonly classes = new Set<string>();
  /** By `Class.method`, and by `method` for all classes together. */
  private readonly calls = new Map<string, Set<string>>();
  private readonly replaced = new Set<string>();
  private readonly replacedCalls = new Map<string, Set<string>>();

  /** `globals` holds the classes as they are now. */
  constructor(scripts: readonly string[], globals: object) {
    for (const script of scripts) {
      const definitions = [...script.matchAll(DEFINITION)];
      definitions.forEach(({ 1: owner, 2: onPrototype, 3: method, index }, position) => {
        const body = script.slice(index, definitions[position + 1]?.index);
        const called = [...body.matchAll(CALL)].map(([, name]) => name);
        this.classes.add(owner);
        this.calls.set(`${owner}.${method}`, new Set(called));
        const anyClass = this.calls.get(method) ?? new Set();
        for (const name of called) anyClass.add(name);
        this.calls.set(method, anyClass);
        const holder = Reflect.get(globals, owner) as Record<string, Record<string, unknown>> | undefined;
        const current = (onPrototype ? holder?.prototype : holder)?.[method];
        if (typeof current === 'function' && !body.includes(String(current))) {
          this.replaced.add(`${owner}.${method}`);
          this.replacedCalls.set(method, new Set([...this.replacedCallsOf(method), ...called]));
        }
      });
    }
  }

  static async ofPage(read: (url: string) => Promise<string>): Promise<EngineSource> {
    const urls = [...document.scripts]
      .map(({ src }) => src)
      .filter((url) => CORE_SCRIPT.test(url.split('?')[0]) && !url.includes(RUNTIME_URL));
    return new EngineSource(await Promise.all(urls.map(read)), window);
  }

  hasClass(name: string): boolean {
    return this.classes.has(name);
  }

  /** The methods that the engine's own `Class.method` calls, or undefined if it has none of that name. */
  callsOf(owner: string, method: string): ReadonlySet<string> | undefined {
    return this.calls.get(`${owner}.${method}`) ?? this.calls.get(method);
  }

  /** What the methods of this name called, in the classes where a plugin has replaced them. */
  replacedCallsOf(method: string): ReadonlySet<string> {
    return this.replacedCalls.get(method) ?? new Set();
  }

  isReplaced(owner: string, method: string): boolean {
    return this.replaced.has(`${owner}.${method}`);
  }
}
