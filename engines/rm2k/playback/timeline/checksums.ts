import { crc32 } from '../../../../formats/binary';
import type { GameDescription, GameFile, RemoteGameSource, Resource } from '../content';
import { assembleFingerprint, type DataResource, type Fingerprint } from './fingerprint';

const keyOf = (file: DataResource): string | number => (file.kind === 'map' ? file.id : file.kind);

/** Notes a checksum of each data file read through it, so that a fingerprint is of the very bytes being played. */
export class ChecksummedSource implements RemoteGameSource {
  readonly description: GameDescription;
  private readonly checksums = new Map<string | number, number>();

  constructor(readonly source: RemoteGameSource) {
    this.description = source.description;
  }

  async read(resource: Resource): Promise<GameFile | undefined> {
    const file = await this.source.read(resource);
    if (file && resource.kind !== 'asset') this.checksums.set(keyOf(resource), crc32(file.bytes));
    return file;
  }

  /** The database and the map tree must have been read. */
  async fingerprint(mapIds: number[]): Promise<Fingerprint> {
    for (const id of mapIds) {
      if (id > 0 && !this.checksums.has(id)) await this.read({ kind: 'map', id }).catch(() => undefined);
    }
    return this.fingerprintOfRead(mapIds);
  }

  /** For maps that the game has been on. */
  fingerprintOfRead(mapIds: number[]): Fingerprint {
    const { title, language } = this.description;
    const fingerprint = assembleFingerprint(title, mapIds, (file) => this.checksums.get(keyOf(file)) ?? 0);
    return language === undefined ? fingerprint : { ...fingerprint, language };
  }
}
