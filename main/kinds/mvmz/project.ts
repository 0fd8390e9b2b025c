import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Assets, readAsset } from '../../../engines/mvmz/assets';
import { findCompiledStart } from '../../../engines/mvmz/compiled';
import type { GuestLayout } from '../../../engines/mvmz/detect';
import { MvMzDisk } from '../../../engines/mvmz/disk';
import type { CodePage } from '../../../formats/text';
import { CodedError, phrase } from '../../../locale/phrase';
import type { FileIndex } from '../../../playback/files';
import { joinPath } from '../../../playback/sandbox/paths';
import { appRoot } from '../../app-root';
import type { Survey } from '../../check/survey';
import type { Packaging } from '../../packaging/contents';
import { nameOfPlace } from '../../project/places';
import type { SandboxedGame, SandboxOptions } from '../../sandbox/site';
import type { FoundGame, GameKind, Playtests, Project } from '../kind';

/** By the editor's language: the code page in which an old zip program would have garbled the game's file names. */
const CODE_PAGES: Readonly<Record<string, CodePage | undefined>> = { ja: 932, zh: 936, zh_TW: 950, ko: 949, ru: 1251 };

const TELLING_DATA = ['System.json', 'Actors.json', 'MapInfos.json', 'CommonEvents.json'];

/** An MV or MZ game, opened. */
export class MvmzProject implements Project {
  readonly kind: GameKind;
  readonly path: string;
  readonly files: FileIndex;
  readonly isInZip: boolean;
  readonly title: string;
  readonly maker: string;
  readonly edition: string;

  constructor(
    game: FoundGame,
    readonly layout: GuestLayout,
  ) {
    ({ kind: this.kind, path: this.path, files: this.files, isInZip: this.isInZip } = game);
    this.title = layout.title || nameOfPlace(game);
    this.maker = layout.engine;
    this.edition = layout.version ?? '';
  }

  get pageTitle(): string {
    return this.layout.pageTitle;
  }

  tellingFiles(): string[] {
    const data = joinPath(this.layout.contentDir, 'data');
    const maps = this.files.fileNames(data).filter((name) => /^map\d+\./i.test(name));
    return [...TELLING_DATA, ...maps].map((name) => joinPath(data, name));
  }

  readTitleImage(): Uint8Array | undefined {
    const { contentDir, titleImage } = this.layout;
    return titleImage === undefined ? undefined : readAsset(this.files, contentDir, titleImage);
  }

  async cover(): Promise<Uint8Array | undefined> {
    return this.readTitleImage();
  }

  async survey(): Promise<Survey> {
    return (await import('./check')).surveyGuestGame(this);
  }

  async packaging(): Promise<Packaging> {
    return (await import('./packaging')).packagingOf(this);
  }

  async playtests(): Promise<Playtests> {
    return (await import('./run')).playtestsOf(this);
  }

  sandboxed({ testPlay, onMissing }: SandboxOptions): SandboxedGame {
    const { page, contentDir, locale } = this.layout;
    const compiled = findCompiledStart(this.files, this.layout);
    if (compiled !== undefined) throw new CodedError(phrase('game.compiledScripts', { file: compiled }));
    const codePage = CODE_PAGES[locale] ?? CODE_PAGES[locale.slice(0, 2)];
    if (codePage) this.files.useCodePage(codePage);
    return {
      page,
      boot: { page, contentDir, testPlay },
      // The built form of renderer/runtimes/mvmz/page/.
      readRuntimeScript: () => readFileSync(join(appRoot(), 'out/guest/runtime.js')),
      mount: (overlay) => {
        const disk = new MvMzDisk(this.files, overlay);
        disk.recoverInterruptedSaves(joinPath(contentDir, 'save'));
        return { disk, assets: new Assets(disk, contentDir, onMissing) };
      },
    };
  }
}
