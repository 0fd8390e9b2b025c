import { z } from 'zod';
import { decodeUrlPath, encodeUrlPath, extensionOf, joinPath } from '../../playback/sandbox/paths';
import type { Overlay, VirtualDisk } from '../../playback/sandbox/virtual-disk';
import type { DiskReply, DiskRequest } from '../../playback/protocol/guest-disk';
import { RUNTIME_URL } from '../../playback/protocol/guest-page';
import type { GuestFile } from '../../playback/protocol/guest-play';
import { MemoryOverlay } from '../../playback/sandbox/memory-overlay';
import { bytesResponse, mediaTypeOf, textResponse } from '../services/responses';
import { FolderOverlay } from './folder-overlay';
import { AssetMissing, type AssetKind } from '../../playback/protocol/guest';
import { settingsFor } from '../../playback/settings';
import type { HostContext } from '../services/service';

export interface SandboxOptions {
  readonly testPlay: boolean;
  onMissing(kind: AssetKind, path: string): void;
}

/** What a kind of game supplies to run in the sandbox. */
export interface SandboxedGame {
  /** The page that starts it. */
  readonly page: string;
  /** Plain data for the runtime script. */
  readonly boot: object;
  /** The script that runs before the game's own. */
  readRuntimeScript(): Uint8Array;
  /** Called once. Makes the disk that the game will see, whose writes go to `overlay`. */
  mount(overlay: Overlay): { disk: VirtualDisk; assets: FileFinder };
}

/** A file of the disk, or bytes made for the request. */
type FoundFile = { path: string } | { bytes: Uint8Array; extension: string };

export interface FileFinder {
  find(path: string): FoundFile | undefined;
  /** Likewise, with a placeholder for a missing file that the game would stop for. */
  findOrMakeUp(path: string): FoundFile | undefined;
}

/** What may come before a page's first script: a byte order mark, comments, the doctype, and the opening tags. */
const PROLOGUE = /^(\xEF\xBB\xBF)?(\s|<!--[^]*?-->|<(!doctype|\?xml|html|head|meta\s+charset)\b[^>]*>)*/i;

const path = z.string();
const CheckedDiskRequest: z.ZodType<DiskRequest> = z.union([
  z.object({
    op: z.enum(['stat', 'list', 'read', 'readBackup', 'makeDirectory', 'removeDirectory', 'removeFile']),
    path,
  }),
  z.object({ op: z.literal('write'), path, bytes: z.instanceof(Uint8Array) }),
  z.object({ op: z.literal('rename'), path, to: path }),
]);

/** Games need `eval` and WebAssembly. */
const OWN_SOURCES = "'self' data: blob: 'unsafe-inline' 'unsafe-eval'";
const NETWORK_SOURCES = 'http: https: ws: wss:';

/** All that one game can reach: its page, its files and its disk. Whoever mounts it gives it an origin of its own. */
export class GuestSite {
  private readonly disk: VirtualDisk;
  private readonly assets: FileFinder;
  /** A movie is asked for in many ranges, and may have to be unzipped for each. */
  private lastRanged?: { path: string; bytes: Uint8Array | undefined };

  constructor(
    private readonly game: SandboxedGame,
    /** Where its writes go: a save folder, or an overlay. */
    saves: string | Overlay,
    readonly allowsNetwork: boolean,
  ) {
    const { disk, assets } = game.mount(typeof saves === 'string' ? new FolderOverlay(saves) : saves);
    this.disk = disk;
    this.assets = assets;
  }

  /** The URL's path is the disk's path, because games find their saves from `location.pathname`. */
  get pagePath(): string {
    return `/${encodeUrlPath(this.game.page)}`;
  }

  handleDiskRequest(request: unknown): DiskReply {
    const checked = CheckedDiskRequest.safeParse(request);
    return checked.success ? this.disk.answer(checked.data) : { ok: false, code: 'EINVAL' };
  }

  respond(request: Request): Response {
    const response = this.serve(request);
    const sources = this.allowsNetwork ? `${OWN_SOURCES} ${NETWORK_SOURCES}` : OWN_SOURCES;
    response.headers.set('content-security-policy', `default-src ${sources}; form-action 'self'; object-src 'none'`);
    response.headers.set('x-dns-prefetch-control', 'off');
    response.headers.set('referrer-policy', 'no-referrer');
    response.headers.set('cache-control', 'no-store');
    // Lets the profiler sample which plugin is running.
    response.headers.set('document-policy', 'js-profiling');
    return response;
  }

  private serve(request: Request): Response {
    if (request.method !== 'GET' && request.method !== 'HEAD') return textResponse(405, 'Game files are read-only.');
    const { pathname } = new URL(request.url);
    if (pathname === RUNTIME_URL) return bytesResponse(this.game.readRuntimeScript(), mediaTypeOf(RUNTIME_URL));
    try {
      return (
        this.serveFile(joinPath(decodeUrlPath(pathname)), request) ?? textResponse(404, 'The game has no such file.')
      );
    } catch {
      // The cause may name a real path, which the game is not to learn.
      return textResponse(500, 'The file cannot be read.');
    }
  }

  private serveFile(wanted: string, request: Request): Response | undefined {
    // A plugin that asks only whether a file exists is told the truth.
    const asset = request.method === 'HEAD' ? this.assets.find(wanted) : this.assets.findOrMakeUp(wanted);
    if (!asset) return undefined;
    if ('bytes' in asset) return bytesResponse(asset.bytes, mediaTypeOf(`asset${asset.extension}`), request);
    const bytes = request.headers.has('range') ? this.readRanged(asset.path) : this.disk.read(asset.path);
    if (!bytes) return undefined;
    if (!['.html', '.htm'].includes(extensionOf(asset.path)))
      return bytesResponse(bytes, mediaTypeOf(asset.path), request);
    return bytesResponse(injectRuntime(bytes, RUNTIME_URL, this.game.boot), mediaTypeOf('page.html'));
  }

  private readRanged(file: string): Uint8Array | undefined {
    if (this.lastRanged?.path !== file) this.lastRanged = { path: file, bytes: this.disk.read(file) };
    return this.lastRanged.bytes;
  }
}

export function openSite(context: HostContext, gameId: string, files?: GuestFile[]): GuestSite {
  const { path, saveDir, project } = context.game(gameId);
  // Live reload refreshes this project's listings; a restart must see new files too.
  project.files.forget();
  const game = project.sandboxed?.({
    testPlay: context.options.testPlay ?? false,
    onMissing: (kind, missing) => context.emit(AssetMissing, { gameId, kind, path: missing }),
  });
  if (!game) throw new TypeError(`${path} does not run in the sandbox.`);
  // From the stored settings, never from the request.
  return new GuestSite(
    game,
    files ? new MemoryOverlay(files) : saveDir,
    settingsFor(context.settings.read(), gameId).guestNetwork,
  );
}

/** Makes Koma's script the first of a game's page. The rest keeps its bytes, whatever their encoding. */
export function injectRuntime(html: Uint8Array, scriptUrl: string, boot: object): Uint8Array {
  const at = PROLOGUE.exec(Buffer.from(html).toString('latin1'))?.[0].length ?? 0;
  const tag = `<script src="${scriptUrl}" data-boot="${encodeURIComponent(JSON.stringify(boot))}"></script>`;
  return Buffer.concat([html.subarray(0, at), Buffer.from(tag), html.subarray(at)]);
}
