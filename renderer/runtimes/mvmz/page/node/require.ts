import { readRecord, readText } from '../../../../../engines/mvmz/detect';
import { nativePowerOf } from '../../../../../engines/mvmz/native-powers';
import { encodeUrlPath, extensionOf, joinPath, parentOf } from '../../../../../playback/sandbox/paths';
import type { Disk } from './disk';
import { codedError } from './errors';
import { createNativeModule, type NativeOutlets } from './native-modules';

export type Require = (name: string) => unknown;

interface Module {
  exports: unknown;
}

/** CommonJS over the virtual disk: stand-ins first, then the game's own modules and JSON files. */
export class ModuleLoader {
  private readonly cache: Record<string, Module> = Object.create(null);
  private readonly files = { read: (path: string) => this.disk.find('read', path) };

  constructor(
    private readonly disk: Disk,
    private readonly builtIn: Readonly<Record<string, unknown>>,
    private readonly outlets: NativeOutlets,
  ) {}

  /** `directories` are where relative names are tried, in turn. */
  requireFrom(...directories: string[]): Require {
    const resolve = (name: string): string => {
      for (const directory of directories) {
        const found = this.resolve(name, directory);
        if (found !== undefined) return `/${found}`;
      }
      throw codedError('MODULE_NOT_FOUND', `Cannot find module '${name}'`);
    };
    const load = (name: string): unknown => {
      const bare = String(name).replace(/^node:/, '');
      if (Object.hasOwn(this.builtIn, bare)) return this.builtIn[bare];
      const power = nativePowerOf(bare);
      if (!power) return this.run(resolve(bare));
      return (this.cache[bare] ??= { exports: createNativeModule(bare, power, this.outlets) }).exports;
    };
    return Object.assign(load, {
      resolve,
      cache: this.cache,
      main: (this.builtIn.process as Record<string, unknown>).mainModule,
    });
  }

  private resolve(name: string, directory: string): string | undefined {
    if (name.startsWith('/')) return this.moduleAt(joinPath(name));
    if (name.startsWith('.')) return this.moduleAt(joinPath(directory, name));
    const found = this.moduleAt(joinPath(directory, 'node_modules', name));
    return found ?? (directory === '' ? undefined : this.resolve(name, parentOf(directory)));
  }

  private moduleAt(path: string): string | undefined {
    const { main } = readRecord(this.files, `${path}/package.json`);
    return [path, ...(typeof main === 'string' ? [joinPath(path, main)] : []), `${path}/index`]
      .flatMap((stem) => [stem, `${stem}.js`, `${stem}.json`])
      .find((file) => this.disk.find('stat', file)?.isDirectory === false);
  }

  private run(file: string): unknown {
    if (this.cache[file]) return this.cache[file].exports;
    const source = readText(this.files, file);
    const module: Module = { exports: extensionOf(file) === '.json' ? JSON.parse(source) : {} };
    this.cache[file] = module;
    if (extensionOf(file) === '.json') return module.exports;
    const body = `${source.replace(/^#!.*/, '')}\n//# sourceURL=${location.origin}${encodeUrlPath(file)}`;
    try {
      // eslint-disable-next-line no-new-func -- The game's own code, in the game's own page.
      const define = new Function('exports', 'require', 'module', '__filename', '__dirname', body);
      define.call(module.exports, module.exports, this.requireFrom(parentOf(file)), module, file, `/${parentOf(file)}`);
    } catch (error) {
      delete this.cache[file];
      throw error;
    }
    return module.exports;
  }
}
