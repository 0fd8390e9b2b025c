import { wordingOf } from '../../../../locale/phrase';
import type { AssetKind } from '../../../../playback/protocol/guest';
import type { ScriptFault } from '../../../../playback/protocol/guest-messages';
import type { Notice } from '../../../../playback/protocol/notices';
import { meaningOf } from '../page/node/errors';
import { pageStrings, translateForPage } from '../../../page-language';

/** Files that go missing together, as at boot, share a notice. */
const GATHER_MS = 1000;
const MOST_NAMES = 3;
const MOST_WARNINGS = 5;
const MOST_HOSTS = 3;
/** A save that fails again later must be reported again. */
const REPEAT_FAILURE_MS = 3000;

/** Tells the player of what a guest got past, without nagging. */
export class GuestNotices {
  readonly blockedHosts = new Set<string>();
  private readonly warnings = new Set<string>();
  private readonly toldKinds = new Set<AssetKind>();
  private gathered: { kind: AssetKind; path: string }[] = [];
  private lastFailureAt = -Infinity;

  constructor(private readonly tell: (notice: Notice) => void) {}

  /** One notice for each kind of file at most. The console has every name. */
  missing(kind: AssetKind, path: string): void {
    console.warn(`The game lacks ${path}`);
    if (this.toldKinds.has(kind)) return;
    if (this.gathered.push({ kind, path }) === 1) setTimeout(() => this.tellMissing(), GATHER_MS);
  }

  networkBlocked(host: string): void {
    if (this.blockedHosts.size === 0)
      this.tell({ kind: 'other', level: 'info', text: pageStrings().guest.blocked(host) });
    if (this.blockedHosts.size < MOST_HOSTS) this.blockedHosts.add(host);
  }

  powerRefused(power: string): void {
    this.warn(pageStrings().guest.refused(power));
  }

  savedElsewhere(): void {
    this.warn(pageStrings().guest.savedElsewhere);
  }

  scriptFailed({ event, plugin, source, summary }: ScriptFault): void {
    this.warn(pageStrings().guest.scriptWarning(plugin ?? event ?? source ?? '', summary));
  }

  writeFailed(path: string, code: string): void {
    if (performance.now() - this.lastFailureAt < REPEAT_FAILURE_MS) return;
    this.lastFailureAt = performance.now();
    this.tell({
      kind: 'other',
      level: 'error',
      text: pageStrings().guest.writeFailed(
        path,
        translateForPage(wordingOf(Object.assign(new Error(meaningOf(code)), { code }))),
      ),
      subject: path,
    });
  }

  private warn(text: string): void {
    if (this.warnings.has(text) || this.warnings.size >= MOST_WARNINGS) return;
    this.warnings.add(text);
    this.tell({ kind: 'other', level: 'warning', text });
  }

  private tellMissing(): void {
    const words = pageStrings().guest;
    const files = this.gathered.splice(0);
    for (const { kind } of files) this.toldKinds.add(kind);
    const names = files.slice(0, MOST_NAMES).map(({ kind, path }) => `${words.assetKinds[kind]} ${path}`);
    this.tell({ kind: 'other', level: 'warning', text: words.missing(names.join(', '), files.length - names.length) });
  }
}
