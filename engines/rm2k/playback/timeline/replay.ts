import { z } from 'zod';
import type { State } from '../../state/state';
import { crc32 } from '../../../../formats/binary';
import { seal, unseal, type StoredFormat } from '../../../../playback/timeline/container';
import { Fingerprint } from './fingerprint';
import type { Game, SaveSlots } from '../../state/game';
import { readSave, writeSave } from '../../../../formats/lcf';

const count = z.int().min(0);

const InputRecord = z.object({
  buttons: count,
  keys: z.array(count).readonly(),
  pointerX: z.int(),
  pointerY: z.int(),
  wheel: z.int(),
  clock: z.int(),
});

/** A stretch of ticks. A new one begins wherever the state changed by other means, such as loading a save state. */
const ReplaySegment = z.object({
  /** Goes through `upgradeState` before the engine sees it. */
  state: z.looseObject({}),
  /** The save slots at that moment, as UTF-8 .lsd files; null for a damaged one. */
  saves: z.array(z.tuple([count, z.instanceof(Uint8Array).nullable()])),
  /** What the game had written by then. */
  files: z
    .array(z.object({ path: z.string(), bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array) }))
    .optional(),
  /** An input, and for how many ticks it lasted. Version 1 has only bare buttons. */
  inputs: z.array(z.tuple([z.union([count, InputRecord]), count.min(1)])),
  /** Ticks into the segment, and the digest of the state there. The last is at its end. */
  checks: z.array(z.tuple([count, z.number()])),
});
export type ReplaySegment = z.infer<typeof ReplaySegment>;

/** `takes` is the stored name of the segments. */
const Replay = z.object({ game: Fingerprint, takes: z.array(ReplaySegment).min(1) });
export type Replay = z.infer<typeof Replay>;

const FORMAT: StoredFormat<Replay> = { name: 'replay', signature: 'KOMAPLAY', version: 2, schema: Replay };

export function writeReplay(replay: Replay): Uint8Array {
  return seal(FORMAT, replay);
}

export function readReplay(fileName: string, bytes: Uint8Array): Replay {
  return unseal(FORMAT, fileName, bytes);
}

/**
 * A checksum of where the story stands. It leaves out most of the state, so that a release that adds a field still
 * agrees with old replays; changing what goes in would put them all out of step.
 */
export function digest({ updates, map, hero, party, actors, switches, variables }: State): number {
  const facts = [updates, map.id, hero.x, hero.y, party.gold];
  for (const { currentHp, exp } of actors) facts.push(currentHp, exp);
  for (const { x, y } of map.events) facts.push(x, y);
  for (const values of [switches, variables]) values.forEach((value, id) => value !== 0 && facts.push(id, value));
  return crc32(new Uint8Array(Int32Array.from(facts).buffer));
}

/** What a game has stored outside its state. */
export type GameStorage = Pick<Game, 'saves' | 'files'>;

export function copyStorage({ saves, files }: Game): GameStorage {
  return { saves: new Map(saves), files: new Map(files) };
}

export function replaceStorage(game: Game, { saves, files }: GameStorage): void {
  game.saves.clear();
  game.files.clear();
  for (const [slot, save] of saves) game.saves.set(slot, save);
  for (const [key, file] of files) game.files.set(key, file);
}

/** UTF-8 whatever the game's code page, which another machine may detect otherwise. */
const dialectOf = ({ content }: Game): Parameters<typeof writeSave>[1] => ({
  codePage: 65001,
  edition: content.edition.engine,
});

export function storeSaves(game: Game): ReplaySegment['saves'] {
  return [...game.saves].map(([slot, save]) => [
    slot,
    save === 'damaged' ? null : new Uint8Array(writeSave(save, dialectOf(game))),
  ]);
}

export function readStoredSaves(game: Game, stored: ReplaySegment['saves']): SaveSlots {
  return new Map(stored.map(([slot, bytes]) => [slot, bytes ? readSave(bytes, dialectOf(game)) : 'damaged']));
}
