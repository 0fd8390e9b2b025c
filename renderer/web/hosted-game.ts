import { readMusicLink } from '../../formats/audio';
import { textCodec } from '../../formats/text';
import type { GameFile, Resource } from '../../engines/rm2k/playback/content';
import { FileIndex, findAssetIn, listedVolume } from '../../playback/files';
import { encodeUrlPath } from '../../playback/sandbox/paths';
import { WEB_GAME_FOLDER, type EngineBuild } from '../../playback/protocol/web-build';

const RETRY_DELAYS_MS = [500, 2000, 5000];
const FIRST_SERVER_ERROR = 500;

/** A dropped connection should cost a pause, not the session. */
export async function fetchBytes(url: string, name: string, cache?: RequestCache): Promise<Uint8Array> {
  for (let attempt = 0; ; attempt++) {
    let problem = 'the connection failed';
    let mayPass = true;
    try {
      const response = await fetch(url, { cache });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      problem = `the server answered ${response.status}`;
      mayPass = response.status >= FIRST_SERVER_ERROR;
    } catch {
      // The browser tells no more than that it failed.
    }
    if (!mayPass || attempt === RETRY_DELAYS_MS.length) throw new Error(`${name} could not be downloaded: ${problem}`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[attempt]));
  }
}

/** A 2000/2003 or JSON game on a plain file host. Names are looked up as on a disk, and then fetched. */
export class HostedGame {
  private readonly names: FileIndex;

  constructor(
    private readonly build: EngineBuild,
    private readonly revision: string,
  ) {
    const listing = build.files.map((path) => ({ parts: path.split('/'), size: 0, read: () => new Uint8Array(0) }));
    this.names = new FileIndex(listedVolume(listing), build.description.codePage);
  }

  async read(resource: Resource): Promise<GameFile | undefined> {
    if (resource.kind === 'map') return this.fetch(this.build.maps[resource.id]);
    if (resource.kind !== 'asset') return this.fetch(this.build[resource.kind]);
    const file = await this.fetch(findAssetIn(this.names, resource.folder, resource.name));
    const link = file && readMusicLink(file.name, file.bytes);
    return link
      ? this.fetch(this.names.findFile(textCodec(this.build.description.codePage).decode(link).trim()))
      : file;
  }

  private async fetch(name: string | undefined): Promise<GameFile | undefined> {
    if (name === undefined) return undefined;
    return { name, bytes: await fetchBytes(`${WEB_GAME_FOLDER}/${encodeUrlPath(name)}?${this.revision}`, name) };
  }
}
