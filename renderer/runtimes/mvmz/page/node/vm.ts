type Context = Record<string, unknown>;
type Realm = Context & { eval(code: string): unknown };

/** Node's `vm`. A context's own globals are those of a blank frame, which stands only while code runs in it. */
export function createVm(): object {
  const contexts = new WeakSet<Context>();
  const runInThisContext = (code: string): unknown => (window as unknown as Realm).eval(code);

  function runInContext(code: string, context: Context = {}): unknown {
    const frame = document.documentElement.appendChild(document.createElement('iframe'));
    const realm = frame.contentWindow as unknown as Realm;
    const builtIn = new Set(Object.keys(realm));
    // Assigning would reach the window's own setters, such as `name`, which makes everything text.
    for (const [key, value] of Object.entries(context))
      Reflect.defineProperty(realm, key, { value, writable: true, enumerable: true });
    try {
      return realm.eval(code);
    } finally {
      for (const key of Object.keys(realm))
        if (Object.hasOwn(context, key) || !builtIn.has(key)) context[key] = realm[key];
      frame.remove();
    }
  }

  class Script {
    constructor(private readonly code: string) {
      // eslint-disable-next-line no-new-func -- Only to throw a syntax error now, as Node does.
      new Function(code);
    }

    runInThisContext = (): unknown => runInThisContext(this.code);
    runInContext = (context?: Context): unknown => runInContext(this.code, context);
    runInNewContext = this.runInContext;
  }

  return {
    Script,
    createScript: (code: string) => new Script(code),
    createContext: (context: Context = {}) => (contexts.add(context), context),
    isContext: (context: Context) => contexts.has(context),
    runInThisContext,
    runInContext,
    runInNewContext: runInContext,
  };
}
