import { EventEmitter } from 'events';
import type { Disk } from './disk';
import { pathOf } from './fs-arguments';
import { Dirent, Stats } from './fs-entries';
import { COPYFILE_EXCL, createOperations } from './fs-operations';
import { createReadStream, createWriteStream } from './fs-streams';

type Call = (...args: unknown[]) => unknown;

const CONSTANTS = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL };

/** Node's `fs` over the virtual disk, in its synchronous, callback and promise forms. */
export function createFs(disk: Disk): Record<string, unknown> {
  const operations = createOperations(disk) as Record<string, Call>;
  const promises: Record<string, unknown> = { constants: CONSTANTS };

  function existsSync(path: unknown): boolean {
    return (typeof path === 'string' || path instanceof URL) && path !== '' && !!disk.find('stat', pathOf(path));
  }

  const fs: Record<string, unknown> = {
    ...CONSTANTS,
    constants: CONSTANTS,
    promises,
    Stats,
    Dirent,
    existsSync,
    exists: (path: unknown, done: Call) => void setTimeout(done, 0, existsSync(path)),
    createReadStream: (path: unknown, options: unknown) =>
      createReadStream(() => operations.readFile(path) as Uint8Array, options),
    createWriteStream: (path: unknown, options: unknown) =>
      createWriteStream((bytes, flag) => operations.writeFile(path, bytes, { flag }), options),
    // Nothing but the game changes its disk, so there is nothing to report.
    watch: () => Object.assign(new EventEmitter(), { close() {} }),
    watchFile() {},
    unwatchFile() {},
  };
  for (const [name, operation] of Object.entries(operations)) {
    fs[`${name}Sync`] = operation;
    fs[name] = withCallback(operation, name === 'read' || name === 'write');
    promises[name] = async (...args: unknown[]) => operation(...args);
  }
  return fs;
}

/** The work is done at once, so that a save is stored even if the game quits next; only the callback waits. */
export function withCallback(operation: Call, passesDataBack = false): Call {
  return (...args) => {
    // The Node in MV lets the callback be left out.
    const done = typeof args.at(-1) === 'function' ? (args.pop() as Call) : () => {};
    try {
      setTimeout(done, 0, null, operation(...args), ...(passesDataBack ? [args[1]] : []));
    } catch (error) {
      setTimeout(done, 0, error);
    }
  };
}
