import { readMusicLink } from '../../../../formats/audio';
import { namingFile } from '../../../../formats/binary';
import { readExFont } from '../../../../formats/exe';
import { encodePng } from '../../../../formats/images';
import { DATABASE_FILE, mapFile, TREE_FILE } from '../../../../formats/json';
import { readSystem, type Database, type System } from '../../../../formats/lcf';
import { textCodec } from '../../../../formats/text';
import {
  type GameDescription,
  type GameFile,
  type GameSource,
  type Resource,
} from '../../../../engines/rm2k/playback/content/source';
import { decodeDatabase } from '../../../../engines/rm2k/playback/content/data';
import {
  EXFONT,
  findAssetIn,
  FONT_FOLDER,
  RtpFinder,
  type AssetName,
  type FileIndex,
  type FoundAsset,
} from '../../../../playback/files';
import { describeJson, describeLcf, requiredFile, type Overrides } from './describe';
import { fromProgram } from './edition';
import type { FoundGame } from '../../../project/find';
import { gameId } from '../../../project/identity';
import { mapFileName } from './lcf-files';
import { listRtps, rtpsAt, type Rtp } from './rtp';

export interface OpenOptions extends Overrides {
  /** A folder or zip of stock assets, or several separated as in PATH. */
  readonly rtp?: string;
  /** Koma's per-user folder. With it, imported and installed RTPs are searched too. */
  readonly userDir?: string;
}

export interface ProjectAsset extends FoundAsset {
  readonly origin: 'game' | 'rtp';
}

type DataResource = Exclude<Resource, { kind: 'asset' }>;

/** A 2000/2003 or JSON game, opened. Nothing large has been read yet. */
export class EngineProject implements GameSource {
  readonly runs = 'engine';
  readonly id: string;
  readonly title: string;
  /** What opens it again. */
  readonly path: string;
  readonly files: FileIndex;
  readonly isInZip: boolean;
  readonly description: GameDescription;
  private readonly givenRtps: Rtp[];
  private finder?: RtpFinder;

  constructor(
    private readonly game: FoundGame & { kind: 'lcf' | 'json' },
    private readonly options: OpenOptions,
  ) {
    this.description = game.kind === 'lcf' ? describeLcf(game, options) : describeJson(game, options);
    this.id = gameId(game.path);
    this.title = this.description.title;
    this.path = game.path;
    this.files = game.files;
    this.isInZip = game.isInZip;
    this.files.useCodePage(this.description.codePage);
    this.givenRtps = options.rtp ? rtpsAt(options.rtp) : [];
  }

  /** Where in the game a data file is, or should be. */
  dataPath(resource: DataResource): string {
    const { game } = this;
    if (resource.kind === 'map') {
      return game.kind === 'lcf' ? mapFileName(resource.id, game.names.mapExtension) : mapFile(resource.id);
    }
    if (game.kind === 'lcf') return game.names[resource.kind];
    return resource.kind === 'database' ? DATABASE_FILE : TREE_FILE;
  }

  /** Throws, naming the file, if it is missing. */
  readData(resource: DataResource): GameFile {
    const name = this.dataPath(resource);
    return { name, bytes: requiredFile(this.files, name, this.path) };
  }

  findAsset(folder: string, name: string): ProjectAsset | undefined {
    const path = findAssetIn(this.files, folder, name);
    if (path !== undefined) return { files: this.files, path, origin: 'game' };
    const stock = folder === FONT_FOLDER ? undefined : this.rtpFinder().find(folder, name);
    return stock && { ...stock, origin: 'rtp' };
  }

  read(resource: Resource): GameFile | undefined {
    if (resource.kind !== 'asset') return this.readData(resource);
    const { folder, name } = resource;
    const found = this.findAsset(folder, name);
    if (!found) return folder === FONT_FOLDER && name === EXFONT ? this.programExFont() : undefined;
    const bytes = found.files.read(found.path) as Uint8Array;
    const link = readMusicLink(found.path, bytes);
    if (!link) return { name: found.path, bytes };
    const target = this.files.findFile(textCodec(this.description.codePage).decode(link).trim());
    return target === undefined ? undefined : { name: target, bytes: this.files.read(target) as Uint8Array };
  }

  /** The title screen's picture, still encoded. */
  readTitleImage(): GameFile | undefined {
    const { titleName } = this.system();
    return titleName === '' ? undefined : this.read({ kind: 'asset', folder: 'Title', name: titleName });
  }

  private system(): System {
    const file = this.readData({ kind: 'database' });
    if (this.game.kind === 'json') return decodeDatabase(file, this.description).system;
    return namingFile(file.name, () => readSystem(file.bytes, { codePage: this.description.codePage }));
  }

  private programExFont(): GameFile | undefined {
    const image = fromProgram(this.files, readExFont);
    return image && { name: 'RPG_RT.exe', bytes: encodePng(image) };
  }

  private rtpFinder(): RtpFinder {
    if (this.finder) return this.finder;
    const { edition, codePage } = this.description;
    const ownEditionFirst = (rtps: Rtp[]): Rtp[] =>
      [...rtps].sort((a, b) => Number(b.engine === edition.engine) - Number(a.engine === edition.engine));
    const installed = this.options.userDir ? listRtps(this.options.userDir) : [];
    const rtps = [...ownEditionFirst(this.givenRtps), ...ownEditionFirst(installed)].map(({ files }) => files);
    const assetNames = (): AssetName[] =>
      stockProneNames(decodeDatabase(this.readData({ kind: 'database' }), this.description));
    return (this.finder = new RtpFinder(rtps, { edition: edition.engine, codePage, assetNames }));
  }
}

/** The assets that a database inherits from the editor's default one. */
function stockProneNames({ actors, animations, chipsets, enemies, terrains }: Database): AssetName[] {
  return [
    ...actors.map(({ characterName }): AssetName => ['CharSet', characterName]),
    ...animations.map(({ animationName }): AssetName => ['Battle', animationName]),
    ...animations.flatMap(({ timings }) => timings.map(({ se }): AssetName => ['Sound', se.name])),
    ...chipsets.map(({ chipsetName }): AssetName => ['ChipSet', chipsetName]),
    ...enemies.map(({ battlerName }): AssetName => ['Monster', battlerName]),
    ...terrains.map(({ backgroundName }): AssetName => ['Backdrop', backgroundName]),
  ];
}
