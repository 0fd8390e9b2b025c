import { z } from 'zod';
import { Assets, type AssetKind } from '../../engines/mvmz/assets';
import type { GuestLayout } from '../../engines/mvmz/detect';
import { decodeUrlPath, encodeUrlPath, extensionOf, joinPath } from '../../playback/sandbox/paths';
import { VirtualDisk } from '../../playback/sandbox/virtual-disk';
import type { DiskReply, DiskRequest, GuestFiles } from '../../playback/protocol/guest-disk';
import { RUNTIME_URL } from '../../playback/protocol/guest-page';
import { bytesResponse, mediaTypeOf, textResponse } from '../services/responses';
import { FolderOverlay } from './folder-overlay';
import { injectRuntime } from './page';

export interface GuestSiteOptions {
  files: GuestFiles;
  layout: GuestLayout;
  saveDir: string;
  runtimeScript: Uint8Array;
  allowsNetwork: boolean;
  testPlay: boolean;
  onMissing(kind: AssetKind, path: string): void;
}

const path = z.string();
const CheckedDiskRequest: z.ZodType<DiskRequest> = z.union([
  z.object({
    op: z.enum(['stat', 'list', 'read', 'readBackup', 'makeDirectory', 'removeDirectory', 'removeFile']),
    path,
  }),
  z.object({ op: z.literal('write'), path, bytes: z.instanceof(Uint8Array) }),
  z.object({ op: z.literal('rename'), path, to: path }),
]);

/** Every core needs `eval`, and MZ needs WebAssembly. */
const OWN_SOURCES = "'self' data: blob: 'unsafe-inline' 'unsafe-eval'";
const NETWORK_SOURCES = 'http: https: ws: wss:';

/** All that one game can reach: its page, its files and its disk. Whoever mounts it gives it an origin of its own. */
export class GuestSite {
  private readonly disk: VirtualDisk;
  private readonly assets: Assets;
  /** A movie is asked for in many ranges, and may have to be unzipped for each. */
  private lastRanged?: { path: string; bytes: Uint8Array | undefined };

  constructor(private readonly options: GuestSiteOptions) {
    const { files, layout, saveDir, onMissing } = options;
    this.disk = new VirtualDisk(files, new FolderOverlay(saveDir));
    this.disk.recoverInterruptedSaves(joinPath(layout.contentDir, 'save'));
    this.assets = new Assets(this.disk, layout.contentDir, onMissing);
  }

  get allowsNetwork(): boolean {
    return this.options.allowsNetwork;
  }

  /** The URL's path is the disk's path, because MV 1.0 finds its saves from `location.pathname`. */
  get pagePath(): string {
    return `/${encodeUrlPath(this.options.layout.page)}`;
  }

  answerDisk(request: unknown): DiskReply {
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
    if (pathname === RUNTIME_URL) return bytesResponse(this.options.runtimeScript, mediaTypeOf(RUNTIME_URL));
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
    const { layout, testPlay } = this.options;
    const boot = { page: layout.page, contentDir: layout.contentDir, testPlay };
    return bytesResponse(injectRuntime(bytes, RUNTIME_URL, boot), mediaTypeOf('page.html'));
  }

  private readRanged(file: string): Uint8Array | undefined {
    if (this.lastRanged?.path !== file) this.lastRanged = { path: file, bytes: this.disk.read(file) };
    return this.lastRanged.bytes;
  }
}
