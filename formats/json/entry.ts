import { phrase } from '../../locale/phrase';
import { collectPatches, PATCH_NAMES, type Patches } from '../patches';
import { CODE_PAGES, parseCodePage, UTF_8, type CodePage } from '../text';
import { asInt, asName, asObject, asText, expected, refuseOtherKeys, type JsonObject } from './expect';
import { printJson, tall } from './printer';
import { Mistake, readDocument, within } from './source';

export const FORMAT_VERSION = 1;
export const SCHEDULERS = ['priority', 'rpg-rt'] as const;

export const EDITIONS = {
  '2000': { engine: 2000, updated: false, english: false },
  '2000-updated': { engine: 2000, updated: true, english: false },
  '2000-english': { engine: 2000, updated: true, english: true },
  '2003': { engine: 2003, updated: false, english: false },
  '2003-updated': { engine: 2003, updated: true, english: false },
  '2003-english': { engine: 2003, updated: true, english: true },
} as const;

type EditionName = keyof typeof EDITIONS;
export const EDITION_NAMES = Object.keys(EDITIONS) as EditionName[];
const DEFAULT_EDITION: EditionName = '2003-english';

/** What the `.koma` file holds. */
export interface ProjectSettings {
  readonly title: string;
  /** The game's own version, which `koma package` gives to the app. */
  readonly version?: string;
  readonly scheduler: (typeof SCHEDULERS)[number];
  /** Whose rules the game follows. */
  readonly edition: { readonly engine: 2000 | 2003; readonly updated: boolean; readonly english: boolean };
  /** JSON is always Unicode; this decides character widths, and the bytes of saves and of a conversion to LCF. */
  readonly codePage: CodePage;
  readonly patches?: Patches;
}

export function readEntry(source: Uint8Array | string, file: string): ProjectSettings {
  return readDocument(source, file, (document) => {
    const json = asObject(document);
    checkVersion(json);
    refuseOtherKeys(json, {}, ['$schema', 'koma', 'title', 'version', 'scheduler', 'edition', 'codePage', 'patches']);
    // An edition such as 2003 is easily written without its quotes.
    const edition = typeof json.edition === 'number' ? String(json.edition) : (json.edition ?? DEFAULT_EDITION);
    return {
      title: within('title', () => asText(json.title ?? '')),
      ...(json.version !== undefined && { version: within('version', () => asText(json.version)) }),
      scheduler: within('scheduler', () => asName(json.scheduler ?? 'priority', SCHEDULERS)),
      edition: EDITIONS[within('edition', () => asName(edition, EDITION_NAMES))],
      codePage: within('codePage', () => asCodePage(json.codePage ?? UTF_8)),
      ...(json.patches !== undefined && { patches: within('patches', () => asPatches(asObject(json.patches))) }),
    };
  });
}

function checkVersion(json: JsonObject): void {
  if (json.koma === undefined) throw new Mistake(phrase('json.notAProject', { version: FORMAT_VERSION }));
  const version = within('koma', () => asInt(json.koma, [1, Number.MAX_SAFE_INTEGER]));
  if (version > FORMAT_VERSION) {
    throw new Mistake(phrase('json.newerFormat', { version, newest: FORMAT_VERSION }), 'koma');
  }
}

function asPatches(json: JsonObject): Patches {
  refuseOtherKeys(json, {}, PATCH_NAMES);
  return collectPatches((name) => {
    const value = json[name] ?? false;
    return typeof value === 'boolean' ? Number(value) : within(name, () => asInt(value));
  });
}

function patchesToJson(patches: Patches = {}): JsonObject | undefined {
  const entries = Object.entries(patches).map(([name, value]) => [name, value === 1 || value]);
  return entries.length > 0 ? (Object.fromEntries(entries) as JsonObject) : undefined;
}

function asCodePage(json: unknown): CodePage {
  const codePage = typeof json === 'string' || typeof json === 'number' ? parseCodePage(json) : undefined;
  if (codePage === undefined) throw expected(phrase('json.oneOf', { names: CODE_PAGES.join(', ') }), json);
  return codePage;
}

export function writeEntry(
  { title, version, scheduler, edition, codePage, patches }: ProjectSettings,
  $schema?: string,
): string {
  const suffix = edition.english ? '-english' : edition.updated ? '-updated' : '';
  return printJson(
    tall({
      $schema,
      koma: FORMAT_VERSION,
      title,
      version,
      scheduler,
      edition: `${edition.engine}${suffix}`,
      codePage: codePage === UTF_8 ? undefined : codePage,
      patches: patchesToJson(patches),
    }),
  );
}
