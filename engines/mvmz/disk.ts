import { joinPath, segmentsOf } from '../../playback/sandbox/paths';
import { codeOf, DiskError, VirtualDisk } from '../../playback/sandbox/virtual-disk';

/** The engines' own temporary copies of a save. */
const TEMPORARY_COPY = /save(_|\.bak)$/;

/** A virtual disk that allows for how MV and MZ save, and for the paths that their plugins use. */
export class MvMzDisk extends VirtualDisk {
  private failedWrite?: { path: string; code: string };

  /** MZ moves a save aside before it writes the new one. A kill in between would leave the slot empty. */
  recoverInterruptedSaves(directory: string): void {
    for (const { name } of this.overlay.list(directory) ?? []) {
      const path = joinPath(directory, name);
      const to = path.slice(0, -1);
      if (name.endsWith('.rmmzsave_') && !this.stat(to)) this.answer({ op: 'rename', path, to });
    }
  }

  /** Plugins written for deployed games put `www/` before their paths, even where there is no such folder. */
  protected override placeOf(path: string): string {
    const segments = segmentsOf(path);
    if (segments[0]?.toLowerCase() === 'www' && !this.game.stat('www')) segments.shift();
    return segments.join('/');
  }

  protected override isWorthBackingUp(path: string): boolean {
    return !TEMPORARY_COPY.test(path) && super.isWorthBackingUp(path);
  }

  protected override store(path: string, bytes: Uint8Array): void {
    try {
      super.store(path, bytes);
      this.failedWrite = undefined;
    } catch (error) {
      this.failedWrite = { path, code: codeOf(error) };
      throw error;
    }
  }

  /** When saving fails, MV deletes the slot as half written. Here it is whole, and the only copy. */
  protected override removeFile(path: string): void {
    const failed = this.failedWrite;
    this.failedWrite = undefined;
    if (failed && [path, `${path}.bak`].includes(failed.path)) throw new DiskError(failed.code);
    super.removeFile(path);
  }
}
