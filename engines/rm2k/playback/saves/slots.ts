import { phrase, type Wording } from '../../../../locale/phrase';
import type { SaveSlots } from '../../state/game';
import { FormatError } from '../../../../formats/binary';
import { readSave, timestampOf, writeSave, type Save } from '../../../../formats/lcf';
import type { GameDescription } from '../content';
import type { Notice } from '../../../../playback/protocol/notices';
import { isUnicodeSave, markAsUnicode } from '../../../../formats/lcf/unicode-save';
import { textCodec, UTF_8, WESTERN, type CodePage } from '../../../../formats/text';

/** A slot as it is stored. Plain data. */
export interface StoredSlot {
  readonly slot: number;
  /** Where it is, for messages. */
  readonly file: string;
  /** Absent, with a `problem`, when the file could not be read. */
  readonly bytes?: Uint8Array;
  readonly problem?: Wording;
  /** The slot is damaged, and the save that it replaced is whole. */
  readonly hasBackup?: boolean;
}

type SaveDialect = Pick<GameDescription, 'codePage' | 'edition' | 'mapIds' | 'languages'>;

const SLOT_FILE = /^save(\d{2,4})\.lsd$/i;

export function slotFileName(slot: number): string {
  return `Save${String(slot).padStart(2, '0')}.lsd`;
}

export function slotOfFile(name: string): number | undefined {
  return Number(SLOT_FILE.exec(name)?.[1]) || undefined;
}

export function isWholeSave(bytes: Uint8Array | undefined): bytes is Uint8Array {
  try {
    return bytes !== undefined && readSave(bytes, { codePage: WESTERN }) !== undefined;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

/** The bytes of a `.lsd` file, stamped with the local time as RPG_RT does. */
export function encodeSave(
  save: Save,
  { codePage, edition, languages }: SaveDialect,
  now: Date = new Date(),
): Uint8Array {
  const timestamp = timestampOf(now.getTime() - now.getTimezoneOffset() * 60_000);
  const write = (page: CodePage): Uint8Array =>
    writeSave({ ...save, title: { ...save.title, timestamp } }, { codePage: page, edition: edition.engine });
  return languages && !fitsIn(codePage, save) ? markAsUnicode(write(UTF_8)) : write(codePage);
}

/** A translation may bring letters that the game's code page lacks. */
function fitsIn(codePage: CodePage, save: Save): boolean {
  const letters = JSON.stringify(save).replace(/[ -~]+/g, '');
  return textCodec(codePage).decode(textCodec(codePage).encode(letters)) === letters;
}

function damageNotice({ slot, file, hasBackup }: StoredSlot, problem: Wording): Notice {
  const remedy = hasBackup ? phrase('save.hasBackup') : '';
  const text = phrase('save.damaged', { slot, file, cause: problem, remedy });
  return { kind: hasBackup ? 'save-restorable' : 'save-damaged', level: 'error', subject: String(slot), text };
}

/** The slots as the engine takes them. `notify` hears of each damaged one; the others are not affected. */
export function decodeSlots(
  stored: readonly StoredSlot[],
  game: SaveDialect,
  notify?: (notice: Notice) => void,
): SaveSlots {
  const slots: SaveSlots = new Map();
  for (const entry of stored) {
    try {
      if (!entry.bytes) throw new FormatError(entry.problem ?? '');
      const codePage = isUnicodeSave(entry.bytes) ? UTF_8 : game.codePage;
      const save = readSave(entry.bytes, { codePage, edition: game.edition.engine });
      const id = save.partyLocation.mapId;
      if (game.mapIds?.includes(id) === false) throw new FormatError(phrase('save.noSuchMap', { id }));
      slots.set(entry.slot, save);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      slots.set(entry.slot, 'damaged');
      notify?.(damageNotice(entry, error.wording));
    }
  }
  return slots;
}
