import { createContext, Script } from 'node:vm';

/** Runs synchronous work and breaks it off if it never returns. Only a script's timeout can do that within a thread. */
export class Watchdog {
  private readonly script = new Script('work()');
  private readonly context = createContext({});

  constructor(readonly limitMs: number) {}

  /** Returns false if `work` had to be broken off. */
  watch(work: () => void): boolean {
    this.context.work = work;
    try {
      this.script.runInContext(this.context, { timeout: this.limitMs });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
      throw error;
    }
  }
}
