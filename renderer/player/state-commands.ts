import { CodedError, phrase, wordingOf, type Wording } from '../../locale/phrase';
import type { Backend } from '../../playback/protocol/channel';
import type { Notice } from '../../playback/protocol/notices';
import type { GameStates } from '../../playback/timeline/game-states';
import type { Runtime } from '../runtimes/runtime';
import { offerDownload } from './captures';
import { Emitter, type PlayerEvents, type StateSummary } from './controller';

/** The player's commands that keep or leave the running game's place. What fails becomes a notice. */
export abstract class StateCommands extends Emitter<PlayerEvents> {
  abstract readonly backend: Backend;
  abstract readonly runtime: Runtime | undefined;
  protected abstract readonly states: GameStates | undefined;
  protected abstract unpause(): void;

  leavingWarning(): Wording | undefined {
    return this.runtime?.states?.leavingWarning?.();
  }

  /** Has the shell ask first, if leaving would lose play. */
  leave(to: PlayerEvents['leaving']['to'], proceed: () => void): void {
    const warning = this.leavingWarning();
    if (warning) this.emit('leaving', { to, warning, proceed });
    else proceed();
  }

  async listStates(): Promise<StateSummary[]> {
    return (await this.attempt(() => this.states?.slots.list())) ?? [];
  }

  saveState(slot: string): Promise<void> {
    return this.attempt(() => this.slots()?.save(slot), 'save-failed');
  }

  loadState(slot: string): Promise<void> {
    return this.attempt(() => this.slots()?.load(slot), 'state-refused');
  }

  loadStateFile(name: string, bytes: Uint8Array): Promise<void> {
    return this.attempt(() => this.states?.slots.loadFile(name, bytes), 'state-refused');
  }

  removeState(slot: string): Promise<void> {
    return this.attempt(() => this.states?.slots.remove(slot));
  }

  restoreBackup(slot: number): Promise<void> {
    return this.attempt(() => this.runtime?.refreshSaves?.(slot));
  }

  toggleRecording(): Promise<void> {
    return this.attempt(async () => {
      const recording = await this.states?.toggleRecording();
      if (recording && !this.backend.hasDisk) offerDownload(recording);
    }, 'save-failed');
  }

  playReplay(name: string, bytes: Uint8Array): Promise<void> {
    return this.attempt(async () => {
      await this.states?.playReplay(name, bytes);
      this.unpause();
    }, 'state-refused');
  }

  stopReplay(): void {
    this.states?.stopReplay();
  }

  notice(notice: Notice): void {
    this.emit('notice', notice);
  }

  protected toTitle(): void {
    if (!this.runtime) return;
    if (!this.runtime.toTitle) return this.notice({ kind: 'other', level: 'info', text: phrase('state.noTitle') });
    if (this.states) this.states.toTitle();
    else this.runtime.toTitle();
    this.unpause();
  }

  protected async attempt<T>(
    work: () => Promise<T> | undefined,
    kind: Notice['kind'] = 'other',
  ): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.notice({ kind, level: 'error', text: wordingOf(error) });
      return undefined;
    }
  }

  /** Throws for a game that has none, so that its keys are not ignored in silence. */
  private slots(): GameStates['slots'] | undefined {
    if (this.runtime && !this.runtime.states) throw new CodedError(phrase('state.notSupported'));
    return this.states?.slots;
  }
}
