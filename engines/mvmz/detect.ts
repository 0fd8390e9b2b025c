import { parse } from 'jsonc-parser';
import type { GuestFiles } from '../../playback/protocol/guest-disk';
import { decodeUrlPath, joinPath, parentOf } from '../../playback/sandbox/paths';

/** Where the parts of an MV or MZ game are, relative to its root. */
export interface GuestLayout {
  engine: 'MV' | 'MZ';
  /** What the core script calls itself, if anything. For display only: cores are often mixed or patched. */
  version?: string;
  /** '' when the game names itself nowhere. */
  title: string;
  /** The page's `<title>`, or ''. */
  pageTitle: string;
  /** Such as `ja_JP`; '' when unknown. */
  locale: string;
  /** The page that starts it. */
  page: string;
  /** The folder that holds data/, img/ and js/: '' or, in a deployed MV game, `www`. */
  contentDir: string;
  /** The title screen's background, for `readAsset`. */
  titleImage?: string;
}

/** This kind's part of a web build's manifest. */
export interface MvmzWebBuild {
  readonly maker: GuestLayout['engine'];
  readonly page: string;
  readonly contentDir: string;
}

const CORES = { MZ: 'js/rmmz_core.js', MV: 'js/rpg_core.js' } as const;
const USUAL_PAGES = ['index.html', 'www/index.html'];

/** Recognises an editor project or a deployed game whose root is that of `files`. */
export function detectGuest(files: GuestFiles): GuestLayout | undefined {
  const manifest = readRecord(files, 'package.json');
  const declared = joinPath(decodeUrlPath(textOf(manifest.main).replace(/^app:\/\/[^/]*|[?#].*$/g, '')));
  const pages = [declared, ...USUAL_PAGES].filter((page) => /\.html?$/i.test(page) && files.stat(page));
  for (const page of pages) {
    const contentDir = parentOf(page);
    const system = readRecord(files, joinPath(contentDir, 'data/System.json'));
    const html = readText(files, page);
    const engine = engineOf(files, contentDir, html, system);
    if (!engine) continue;
    const pageTitle = /<title>([^<]*)/i.exec(html)?.[1].trim() ?? '';
    const background = textOf(system.title1Name);
    return {
      engine,
      version: /RPGMAKER_VERSION\s*=\s*["']([\w.]+)/.exec(readText(files, joinPath(contentDir, CORES[engine])))?.[1],
      title: textOf(system.gameTitle) || pageTitle,
      pageTitle,
      locale: /^[a-z]{2}(_[A-Z]{2})?\b/.exec(textOf(system.locale))?.[0] ?? '',
      page,
      contentDir,
      titleImage: background ? joinPath(contentDir, 'img/titles1', `${background}.png`) : undefined,
    };
  }
  return undefined;
}

function engineOf(
  files: GuestFiles,
  contentDir: string,
  html: string,
  system: Record<string, unknown>,
): GuestLayout['engine'] | undefined {
  const has = (path: string): boolean => files.stat(joinPath(contentDir, path)) !== undefined;
  // A project moved from MV to MZ keeps both cores; only MV's page names its own.
  if (has(CORES.MV) && (!has(CORES.MZ) || html.includes('rpg_core'))) return 'MV';
  if (has(CORES.MZ)) return 'MZ';
  // Some games bundle or rename their scripts.
  if ('gameTitle' in system && has('data/MapInfos.json')) return 'advanced' in system ? 'MZ' : 'MV';
  return undefined;
}

/** '' for a file that is absent. */
export function readText(files: Pick<GuestFiles, 'read'>, path: string): string {
  return new TextDecoder().decode(files.read(path));
}

/** Empty for a file that is absent, scrambled by a plugin, or not an object. */
export function readRecord(files: Pick<GuestFiles, 'read'>, path: string): Record<string, unknown> {
  try {
    const value: unknown = parse(readText(files, path), [], { allowTrailingComma: true });
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  } catch {
    // Nested deeply enough to overflow the parser's stack.
    return {};
  }
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}
