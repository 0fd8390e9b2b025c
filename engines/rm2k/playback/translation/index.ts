// Loaded only for a game that has translations.
import { namingFile } from '../../../../formats/binary';
import { decodeTextFile } from '../../../../formats/text';
import { readPo } from '../../../../formats/text/po';
import { phrase, wordingOf, type Wording } from '../../../../locale/phrase';
import type { Content } from '../../state/content';
import type { LoadedContent } from '../content';
import type { Notify } from '../content/asset-notices';
import { runLater, runNow, type Job } from '../content/jobs';
import type { RemoteContent } from '../content/remote';
import type { GameFile, GameLanguage, GameSource, RemoteGameSource, Resource } from '../content/source';
import { EXFONT, FONT_FOLDER, LANGUAGE_FOLDER } from '../files/assets';
import { PO_FILES, translateDatabase, translateMap, translateTree, type LookUp } from './texts';

export function entryKey(context: string, original: string): string {
  return `${context}\x04${original}`;
}

/** One language of a game. It changes what is loaded, and nothing else. */
export class Translation {
  constructor(
    readonly language: GameLanguage,
    private readonly notify: Notify,
  ) {}

  /** The game's files, with the language's own in front. */
  source(game: GameSource): GameSource {
    const description = { ...game.description, language: this.language.id };
    return { description, read: (resource) => runNow(this.fileJob(resource), game) };
  }

  remoteSource(game: RemoteGameSource): RemoteGameSource {
    const description = { ...game.description, language: this.language.id };
    return { description, read: (resource) => runLater(this.fileJob(resource), game) };
  }

  /** Translates what has been loaded from `source`, and each map that is loaded later. */
  apply(loaded: LoadedContent, source: GameSource): LoadedContent {
    const content = runNow(this.contentJob(loaded.content), source);
    const supply: LoadedContent['supply'] = (need) => {
      loaded.supply(need);
      if (need.kind === 'map') replaceMap(content, need.id, runNow(this.lookUpJob(PO_FILES.map(need.id)), source));
    };
    return { ...loaded, content, supply };
  }

  async applyRemotely(loaded: RemoteContent, source: RemoteGameSource): Promise<RemoteContent> {
    const content = await runLater(this.contentJob(loaded.content), source);
    const supply: RemoteContent['supply'] = async (need) => {
      if (need.kind !== 'map') return loaded.supply(need);
      // The words come first, so that no tick can see the map without them.
      const lookUp = await runLater(this.lookUpJob(PO_FILES.map(need.id)), source);
      await loaded.supply(need);
      replaceMap(content, need.id, lookUp);
    };
    return { ...loaded, content, supply };
  }

  private own(path: string): Resource {
    return { kind: 'asset', folder: LANGUAGE_FOLDER, name: `${this.language.id}/${path}` };
  }

  private *fileJob(resource: Resource): Job<GameFile | undefined> {
    if (resource.kind !== 'asset' || resource.folder === LANGUAGE_FOLDER) return yield resource;
    const { folder, name } = resource;
    if (folder === FONT_FOLDER && name !== EXFONT && this.language.usesBuiltInFont) return undefined;
    return (yield this.own(`${folder}/${name}`)) ?? (yield resource);
  }

  private *contentJob(content: Content): Job<Content> {
    const { title = content.title, script } = this.language;
    const database = translateDatabase(content.database, {
      database: yield* this.lookUpJob(PO_FILES.database),
      common: yield* this.lookUpJob(PO_FILES.common),
      battle: yield* this.lookUpJob(PO_FILES.battle),
    });
    const tree = translateTree(content.tree, yield* this.lookUpJob(PO_FILES.tree));
    return { ...content, title, database, tree, script };
  }

  /** What cannot be read stays in the original, after a notice. */
  private *lookUpJob(name: string): Job<LookUp> {
    const warn = (text: Wording): void => this.notify({ kind: 'game-warning', level: 'warning', subject: name, text });
    const translations = new Map<string, string>();
    try {
      const file = yield this.own(name);
      if (!file) return () => undefined;
      const { entries, badLines } = readPo(namingFile(file.name, () => decodeTextFile(file.bytes)));
      if (badLines.length > 0) warn(phrase('language.badLine', { file: file.name, line: badLines[0] }));
      for (const { context, original, translation } of entries) {
        if (translation !== '') translations.set(entryKey(context, original), translation);
      }
    } catch (error) {
      warn(phrase('language.unreadable', { cause: wordingOf(error) }));
    }
    return ({ contexts, original }) =>
      contexts.map((context) => translations.get(entryKey(context, original))).find((text) => text !== undefined);
  }
}

function replaceMap({ maps }: Content, id: number, lookUp: LookUp): void {
  const map = maps.get(id);
  if (map) maps.set(id, translateMap(map, lookUp));
}
