import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GuestBoot } from '../../playback/protocol/guest-page';
import { appRoot } from '../app-root';

/** The built form of renderer/runtimes/mvmz/page/. */
export function readRuntimeScript(): Uint8Array {
  return readFileSync(join(appRoot(), 'out/guest/runtime.js'));
}

/** What may come before a page's first script: a byte order mark, comments, the doctype, and the opening tags. */
const PROLOGUE = /^(\xEF\xBB\xBF)?(\s|<!--[^]*?-->|<(!doctype|\?xml|html|head|meta\s+charset)\b[^>]*>)*/i;

/** Makes Koma's script the first of a game's page. The rest keeps its bytes, whatever their encoding. */
export function injectRuntime(html: Uint8Array, scriptUrl: string, boot: GuestBoot): Uint8Array {
  const at = PROLOGUE.exec(Buffer.from(html).toString('latin1'))?.[0].length ?? 0;
  const tag = `<script src="${scriptUrl}" data-boot="${encodeURIComponent(JSON.stringify(boot))}"></script>`;
  return Buffer.concat([html.subarray(0, at), Buffer.from(tag), html.subarray(at)]);
}
