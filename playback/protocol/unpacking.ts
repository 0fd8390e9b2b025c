import { z } from 'zod';
import { call, signal } from './channel';

/** The extensions that a file picker offers: archives, and programs that may carry one. */
export const PICKED_ARCHIVES = 'zip nw easyrpg asar lzh lha 7z rar cab tar tgz gz xz bz2 exe'.split(' ');

export interface Unpacking {
  archive: string;
  done: number;
  /** Zero until it is known. */
  total: number;
}

/** What Koma keeps of an archive that it cannot read in place. It can always be made again. */
export interface UnpackedCopy {
  key: string;
  archive: string;
  bytes: number;
  /** The game that was opened last reads from it. */
  isOpen: boolean;
}

/** Null when an archive is done with. */
export const UnpackProgress = signal<Unpacking | null>('unpacking.progress');
export const StopUnpacking = call('unpacking.stop', z.void()).returns();
export const ListCopies = call('unpacking.list', z.void()).returns<UnpackedCopy[]>();
/** By key. */
export const RemoveCopies = call('unpacking.remove', z.array(z.string())).returns();
