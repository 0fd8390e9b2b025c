import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { CodedError, phrase } from '../../locale/phrase';
import type { LibraryGame, ScanResult, ScanState } from '../../playback/protocol/shell';
import { findGames, gameId, type Project } from '../project';
import { factsOf, type LibraryFile, type Entry, type Facts } from './library-file';
import { scanFolder } from './scan';
import { KINDS } from '../kinds';
import type { GameKind } from '../kinds/kind';

export const COVERS_ROUTE = 'covers';
/** The one that a new user should try first. */
const LEADING_SAMPLE = 'village';

/** The games that the player has opened or added, and the samples. */
export class Library {
  private samples: Facts[] | undefined;
  private scan = new AbortController();

  constructor(
    private readonly libraryFile: LibraryFile,
    private readonly samplesDir: string,
  ) {}

  list(): Promise<LibraryGame[]> {
    return Promise.all(
      this.entries().map(async (entry) => ({
        ...entry,
        // The address changes with each play, since the maker may have changed the title screen.
        cover: `${COVERS_ROUTE}/${entry.id}?${entry.lastPlayed}`,
        isPlayable: kindOf(entry).isPlayable,
        canResume: entry.lastPlayed > 0 && kindOf(entry).canResume,
        isMissing: (await placeOnDisk(entry.path)) === undefined,
      })),
    );
  }

  /** Throws for a path that is not in the library. */
  entryAt(path: string): Entry {
    const entry = this.entries().find((each) => each.path === path);
    if (!entry) throw new CodedError(phrase('game.notInLibrary', { path }));
    return entry;
  }

  remember(project: Project, now: number): void {
    const isSample = dirname(project.path) === this.samplesDir;
    this.libraryFile.put([{ ...factsOf(project.path, project), lastPlayed: now, ...(isSample && { isSample }) }]);
  }

  async addFolder(folder: string, onProgress: (state: ScanState) => void): Promise<ScanResult> {
    this.stopScan();
    this.scan = new AbortController();
    const listed = new Set(this.entries().map(({ path }) => path));
    const isKnown = (path: string): boolean => listed.has(path);
    const { games, known, problems } = await scanFolder(folder, { isKnown, onProgress, signal: this.scan.signal });
    if (games.length > 0) this.libraryFile.put(games);
    return { added: games.length, known, problems };
  }

  stopScan(): void {
    this.scan.abort();
  }

  private entries(): Entry[] {
    const stored = this.libraryFile.entries();
    const samples = this.sampleFacts().map((facts): Entry => {
      const played = stored.find(({ path }) => path === facts.path);
      return { playSeconds: 0, lastPlayed: 0, ...played, ...facts, isSample: true };
    });
    const own = stored.filter(({ path, isSample }) => !isSample && !samples.some((sample) => sample.path === path));
    // An entry typed by hand needs no more than a path.
    const filled = own.map((entry) => ({
      ...entry,
      id: entry.id || gameId(entry.path),
      title: entry.title || basename(entry.path),
      maker: entry.maker || kindOf(entry).makers[0],
    }));
    return [...samples, ...filled];
  }

  private sampleFacts(): Facts[] {
    const leads = ({ path }: Facts): boolean => basename(path) === LEADING_SAMPLE;
    return (this.samples ??= existsSync(this.samplesDir)
      ? findGames(this.samplesDir)
          .map((game) => factsOf(game.path, game.facts()))
          .sort((a, b) => Number(leads(b)) - Number(leads(a)))
      : []);
  }
}

export function kindOf({ maker }: Entry): GameKind {
  return KINDS.find(({ makers }) => makers.includes(maker)) ?? KINDS[0];
}

/** The path itself, or the zip that it leads into; undefined if it is gone. */
export async function placeOnDisk(path: string): Promise<string | undefined> {
  for (let place = path; dirname(place) !== place; place = dirname(place)) {
    const found = await stat(place).catch(() => undefined);
    if (found) return place === path || found.isFile() ? place : undefined;
  }
  return undefined;
}
