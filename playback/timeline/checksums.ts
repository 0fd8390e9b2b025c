import { crc32 } from '../../formats/binary';
import type { GameFile, RemoteGameSource, Resource } from '../content';
import type { Fingerprint } from './fingerprint';

/** A game's source that notes a checksum of each data file read through it, for fingerprints. */
export class ChecksummedSource implements RemoteGameSource {
  readonly description: RemoteGameSource['description'];
  /** The files are kept until a fingerprint is first wanted, so that opening a game does not wait for the sums. */
  private readonly files = new Map<string | number, Uint8Array | number>();

  constructor(private readonly source: Pick<RemoteGameSource, 'description'> & { read(resource: Resource): GameFile | undefined | Promise<GameFile | undefined> }) {
    this.description = source.description;
  }

  async read(resource: Resource): Promise<GameFile | undefined> {
    const file = await this.source.read(resource);
    if (file && resource.kind === 'map') this.files.set(resource.id, crc32(file.bytes));
    else if (file && resource.kind !== 'asset') this.files.set(resource.kind, file.bytes);
    return file;
  }

  /** A map that cannot be read gets the checksum 0. */
  async fingerprint(mapIds: Iterable<number>): Promise<Fingerprint> {
    const sums = Uint32Array.of(await this.checksum({ kind: 'database' }), await this.checksum({ kind: 'tree' }));
    const maps: Fingerprint['maps'] = {};
    for (const id of mapIds) if (id > 0) maps[id] = await this.checksum({ kind: 'map', id });
    return { title: this.description.title, project: crc32(new Uint8Array(sums.buffer)), maps };
  }

  private async checksum(resource: Exclude<Resource, { kind: 'asset' }>): Promise<number> {
    const key = resource.kind === 'map' ? resource.id : resource.kind;
    if (!this.files.has(key)) await this.read(resource).catch(() => undefined);
    const known = this.files.get(key) ?? 0;
    const sum = typeof known === 'number' ? known : crc32(known);
    this.files.set(key, sum);
    return sum;
  }
}
