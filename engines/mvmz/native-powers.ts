/** Modules that reach outside a game's sandbox. In Koma they load, do nothing, and refuse when used. */
const NATIVE_MODULES: readonly { names: RegExp; power: string }[] = [
  { names: /^(child_process|cluster|worker_threads)$/, power: 'running other programs' },
  { names: /greenworks|steamworks|steam[-_]?api/i, power: 'Steam' },
  { names: /discord/i, power: 'Discord' },
  { names: /^(net|tls|dgram|dns|http2)$/, power: 'raw network access' },
  { names: /^https?$/, power: 'the network, unless the player allows it' },
  { names: /^electron$/, power: "Electron's own interface" },
  { names: /\.node$|^(ffi|ffi-napi|koffi|winreg)$/, power: 'native code' },
];

/** What `require(name)` would give a game power over, in words; undefined for a harmless module. */
export function nativePowerOf(name: string): string | undefined {
  const bare = name.replace(/^node:/, '');
  return NATIVE_MODULES.find(({ names }) => names.test(bare))?.power;
}

export interface NativeUse {
  module: string;
  power: string;
  line: number;
}

/** The first `require` of each native module in a script. Names that the script computes are not seen. */
export function findNativePowers(source: string): NativeUse[] {
  const uses = new Map<string, NativeUse>();
  source.split('\n').forEach((text, index) => {
    if (/^\s*(\/\/|\*)/.test(text)) return;
    for (const [, module] of text.matchAll(/\brequire\s*\(\s*["'`]([^"'`]{1,200})["'`]/g)) {
      const power = nativePowerOf(module);
      if (power && !uses.has(module)) uses.set(module, { module, power, line: index + 1 });
    }
  });
  return [...uses.values()];
}
