import { phrase } from '../../../locale/phrase';
import type { DebugCommand, DebugStatus, DebugTarget } from '../../../playback/debugger/target';
import {
  DEBUG_REPLIES,
  GuestFilesChanged,
  WatchGuestFiles,
  type DebugReply,
  type GuestDebugCalls,
  type GuestDebugCommand,
  type GuestDebugMessage,
} from '../../../playback/protocol/guest-debug';
import type { RuntimeHost } from '../runtime';

const MOST_FILES_NAMED = 5;

/** The shell's end of the debugger and of live reload, for a game in the sandbox. */
export class GuestDebugger implements DebugTarget {
  readonly hasSelfSwitches = true;
  private readonly listeners = new Set<(change: { stopped: boolean }) => void>();
  private readonly pending = new Map<number, { question: GuestDebugCommand; settle(value: unknown): void }>();
  private lastId = 0;
  private lastStatus?: DebugStatus;
  /** Set while test play is on. */
  private stopWatching?: () => void;

  constructor(
    private readonly host: RuntimeHost,
    private readonly post: (command: GuestDebugCommand) => void,
  ) {}

  readonly send: DebugTarget['send'] = (command) => this.ask('send', command);
  readonly scripts: DebugTarget['scripts'] = () => this.ask('scripts');
  readonly listing: DebugTarget['listing'] = (place) => this.ask('listing', place);
  readonly searchMemory: DebugTarget['searchMemory'] = (...args) => this.ask('searchMemory', ...args);
  readonly searchStrings: DebugTarget['searchStrings'] = async () => null;
  readonly maps: DebugTarget['maps'] = () => this.ask('maps');
  readonly troops: DebugTarget['troops'] = () => this.ask('troops');

  async status(): Promise<DebugStatus> {
    return (this.lastStatus = await this.ask('status'));
  }

  onChange(listener: (change: { stopped: boolean }) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  startTestPlay(): void {
    const { backend, game } = this.host;
    this.stopWatching ??= backend.on(GuestFilesChanged, (changed) => {
      if (changed.game === game.id) void this.reload(changed.paths);
    });
    this.watch(true);
    this.post({ type: 'testPlay' });
  }

  /** A page that has started again gets the old one's breakpoints, and what that one left without a reply. */
  pageStarted(): void {
    if (!this.stopWatching) return;
    this.post({ type: 'testPlay' });
    const unsent = [...this.pending.values()];
    const { lineBreakpoints = [], writeBreakpoints = [] } = this.lastStatus ?? {};
    const again: DebugCommand[] = [
      ...lineBreakpoints.map((at) => ({ type: 'toggleLineBreakpoint' as const, ...at })),
      ...writeBreakpoints.map((cell) => ({ type: 'toggleWriteBreakpoint' as const, ...cell })),
    ];
    for (const command of again) this.post({ type: 'debug', id: 0, method: 'send', args: [command] });
    for (const { question } of unsent) this.post(question);
    this.receive({ type: 'debug' });
  }

  receive({ id, value, stopped = false }: GuestDebugMessage): void {
    if (!this.stopWatching) return;
    if (id === undefined) return this.listeners.forEach((listener) => listener({ stopped }));
    this.pending.get(id)?.settle(value);
    this.pending.delete(id);
  }

  close(): void {
    if (!this.stopWatching) return;
    this.stopWatching();
    this.watch(false);
  }

  private watch(on: boolean): void {
    const { backend, game } = this.host;
    if (backend.hasDisk) backend.call(WatchGuestFiles, { game: game.id, on }).catch(() => undefined);
  }

  private ask<Method extends keyof GuestDebugCalls>(
    method: Method,
    ...args: Parameters<GuestDebugCalls[Method]>
  ): Promise<DebugReply<Method>> {
    const question = { type: 'debug', id: ++this.lastId, method, args } as const;
    return new Promise((resolve) => {
      this.pending.set(question.id, { question, settle: (value) => resolve(DEBUG_REPLIES[method].parse(value)) });
      this.post(question);
    });
  }

  private async reload(paths: string[]): Promise<void> {
    const { notice } = this.host;
    const named = (files: string[]): string[] =>
      files.length > MOST_FILES_NAMED ? [...files.slice(0, MOST_FILES_NAMED), '…'] : files;
    // The editor writes its list of plugins on every save.
    const scripts = paths.filter((path) => /^js\/(?!plugins\.js$)/i.test(path));
    if (scripts.length > 0)
      notice({ kind: 'other', level: 'info', text: phrase('reload.reopen', { file: named(scripts) }) });
    const { done, failed } = await this.ask('reload', paths);
    if (done.length > 0) notice({ kind: 'other', level: 'info', text: phrase('reload.done', { file: named(done) }) });
    for (const each of failed.slice(0, MOST_FILES_NAMED))
      notice({ kind: 'other', level: 'warning', text: phrase('reload.failed', { cause: phrase('file.named', each) }) });
  }
}
