import { lstatSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeDatabase, decodeMap, decodeTree } from '../../../engines/rm2k/playback/content/data';
import { LANGUAGE_FOLDER } from '../../../engines/rm2k/playback/files/assets';
import { entryKey } from '../../../engines/rm2k/playback/translation';
import { META_FILE } from '../../../engines/rm2k/playback/translation/languages';
import {
  PO_FILES,
  translateDatabase,
  translateMap,
  translateTree,
  type GameText,
  type LookUp,
} from '../../../engines/rm2k/playback/translation/texts';
import { FormatError, namingFile } from '../../../formats/binary';
import { decodeTextFile, printable } from '../../../formats/text';
import { poEntry, poHeader, readPo } from '../../../formats/text/po';
import { CodedError, phrase, wordingOf, type Wording } from '../../../locale/phrase';
import { ORIGINAL_LANGUAGE } from '../../../playback/protocol/games';
import { writeAtomically } from '../../saves/atomic-write';
import type { TranslationReport } from '../kind';
import { mapIdsOnDisk, type Rm2kProject } from './project';

const FOLDER_NAME = /^(?![. ])[^\\/:*?"<>|\p{Cc}]{1,64}(?<![. ])$/u;
const MOST_PLACES = 5;

/** Every text of the game, by the .po file that it belongs in. A map that cannot be read is reported and left out. */
function textsOf(project: Rm2kProject, warnings: Wording[]): Map<string, GameText[]> {
  const { description } = project;
  const byFile = new Map<string, GameText[]>();
  const into = (file: string): LookUp => {
    const texts: GameText[] = [];
    byFile.set(file, texts);
    return (text) => void texts.push(text);
  };
  translateDatabase(decodeDatabase(project.readData({ kind: 'database' }), description), {
    database: into(PO_FILES.database),
    common: into(PO_FILES.common),
    battle: into(PO_FILES.battle),
  });
  translateTree(decodeTree(project.readData({ kind: 'tree' }), description), into(PO_FILES.tree));
  for (const id of mapIdsOnDisk(project)) {
    try {
      translateMap(decodeMap(project.readData({ kind: 'map', id }), description), into(PO_FILES.map(id)));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      warnings.push(error.wording);
    }
  }
  return byFile;
}

/** The entries that a file lacks, and how far it has come. */
function compare(existing: string, texts: readonly GameText[]): { added: string[]; badLines: number[] } & Tally {
  const { entries, badLines } = readPo(existing);
  const present = new Set(entries.map(({ context, original }) => entryKey(context, original)));
  const filled = entries.filter(({ translation }) => translation !== '');
  const done = new Set(filled.map(({ context, original }) => entryKey(context, original)));
  const used = new Set<string>();
  const shown = new Map<string, boolean>();
  const lacking = new Map<string, GameText[]>();
  for (const text of texts) {
    const keys = text.contexts.map((context) => entryKey(context, text.original));
    for (const key of keys) used.add(key);
    if (text.usualContext === undefined) continue;
    const key = entryKey(text.usualContext, text.original);
    shown.set(key, shown.get(key) !== false && keys.some((each) => done.has(each)));
    if (keys.some((each) => present.has(each))) continue;
    if (lacking.get(key)?.push(text) === undefined) lacking.set(key, [text]);
  }
  const added = [...lacking.values()].map((uses) => {
    const places = uses.slice(0, MOST_PLACES).map(({ place }) => place);
    return poEntry(uses[0].usualContext ?? '', uses[0].original, places);
  });
  const translated = [...shown.values()].filter(Boolean).length;
  return { added, badLines, texts: shown.size, translated, unused: [...done].filter((key) => !used.has(key)).length };
}

type Tally = Pick<TranslationReport, 'texts' | 'translated' | 'unused'>;

/** Writes a language's .po files. To those that exist it only appends, so nothing of a translator's can be lost. */
export function writeTranslation(project: Rm2kProject, language: string): TranslationReport {
  const { files, path } = project;
  if (!FOLDER_NAME.test(language) || language.toLowerCase() === ORIGINAL_LANGUAGE) {
    throw new CodedError(phrase('language.badName', { language }));
  }
  if (project.isInZip) throw new CodedError(phrase('language.inArchive', { path }));
  const root = statSync(path).isDirectory() ? path : dirname(path);
  const parent = files.resolve(LANGUAGE_FOLDER) ?? LANGUAGE_FOLDER;
  const folder = files.resolve(`${parent}/${language}`) ?? `${parent}/${language}`;
  const warnings: Wording[] = [];
  const write = (file: string, text: string): void => {
    // What is on disk and yet not in the game is a link that leads out of it.
    const isForeign = (part: string): boolean =>
      files.resolve(part) === undefined && !!lstatSync(join(root, part), { throwIfNoEntry: false })?.isSymbolicLink();
    try {
      if ([parent, folder, file].some(isForeign)) throw new CodedError(phrase('file.linkLeaves'));
      writeAtomically(join(root, file), text);
    } catch (cause) {
      throw new CodedError(phrase('file.unwritable', { path: join(root, file), cause: wordingOf(cause) }), { cause });
    }
  };

  // Every file is read before any is written.
  const plans = [...textsOf(project, warnings)].map(([name, texts]) => {
    const file = files.findFile(`${folder}/${name}`) ?? `${folder}/${name}`;
    const bytes = files.read(file);
    const existing = bytes ? namingFile(file, () => decodeTextFile(bytes)) : '';
    const lineEnd = bytes?.includes(0x0d) ? '\r\n' : '\n';
    return { file, existing, lineEnd, ...compare(existing, texts) };
  });
  for (const { file, existing, lineEnd, added, badLines } of plans) {
    if (badLines.length > 0) warnings.push(phrase('language.badLine', { file, line: badLines[0] }));
    const start = existing.trim() === '' ? poHeader(language) : existing.replace(/\n?$/, '\n');
    if (added.length > 0) write(file, [start, ...added].join('\n').replaceAll('\n', lineEnd));
  }
  if (files.findFile(`${folder}/${META_FILE}`) === undefined) {
    write(`${folder}/${META_FILE}`, `[Language]\nName=${printable(language)}\nDescription=\nCode=\n`);
  }
  const sum = (count: (plan: (typeof plans)[number]) => number): number =>
    plans.reduce((n, plan) => n + count(plan), 0);
  return {
    folder: join(root, folder),
    added: sum(({ added }) => added.length),
    texts: sum(({ texts }) => texts),
    translated: sum(({ translated }) => translated),
    unused: sum(({ unused }) => unused),
    warnings,
  };
}
