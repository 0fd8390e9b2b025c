import { z } from 'zod';
import { call, signal } from './channel';
import { GuestFile } from './guest-play';

/** Where the page finds a guest that its host is serving. */
export interface GuestAddress {
  url: string;
  /** Electron's session for it. Without one, the guest goes in an iframe. */
  partition?: string;
}

const ForGame = z.object({ gameId: z.string() });

/** With `files`, the game has those in place of the player's saves, and what it writes is thrown away. */
export const OpenGuest = call(
  'guest.open',
  ForGame.extend({ files: z.array(GuestFile).optional() }),
).returns<GuestAddress>();
/** Stops serving the game. In Electron it also ends the game's process, hung or not. */
export const CloseGuest = call('guest.close', ForGame).returns();

export type AssetKind = 'image' | 'sound' | 'movie' | 'font' | 'effect';

export const AssetMissing = signal<{ gameId: string; kind: AssetKind; path: string }>('guest.assetMissing');
