import { isStockName } from '../../../../formats/rtp';
import { foldName } from '../../../../formats/text';
import { phrase, wordingOf, translate, type Phrase } from '../../../../locale/phrase';
import type { Notice } from '../../../../playback/protocol/notices';
import type { GameDescription } from './source';

export type Notify = (notice: Notice) => void;

/** Tells the player of each missing or damaged asset once, and of all missing stock assets together. */
export class AssetNotices {
  private readonly told = new Set<string>();

  constructor(
    private readonly game: GameDescription,
    private readonly notify: Notify,
  ) {}

  missing(folder: string, name: string): void {
    const subject = `${folder}/${name}`;
    if (!isStockName(folder, name)) {
      this.once(subject, {
        kind: 'missing-asset',
        level: 'warning',
        subject,
        text: phrase('asset.missing', { subject }),
      });
      return;
    }
    const { hasRtp, edition } = this.game;
    const text = phrase(hasRtp ? 'asset.notInRtp' : 'asset.stockMissing', { subject, engine: edition.engine });
    this.once('', { kind: hasRtp ? 'missing-asset' : 'missing-rtp', level: 'warning', subject, text });
  }

  /** The error's message names the file. */
  damaged(folder: string, name: string, error: unknown): void {
    const subject = `${folder}/${name}`;
    this.once(subject, {
      kind: 'missing-asset',
      level: 'warning',
      subject,
      text: phrase('asset.unusable', { cause: wordingOf(error) }),
    });
  }

  /** For the decoders of data files. The text names the file and the entry. */
  readonly damagedEntry = (text: Phrase): void => {
    const subject = translate(text, 'en');
    this.once(subject, { kind: 'game-warning', level: 'warning', subject, text });
  };

  private once(subject: string, notice: Notice): void {
    const key = foldName(subject);
    if (this.told.has(key)) return;
    this.told.add(key);
    this.notify(notice);
  }
}
