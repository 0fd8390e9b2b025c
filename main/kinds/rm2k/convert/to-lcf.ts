import { readEntry } from '../../../../formats/json';
import { writeDatabase, writeMap, writeMapTree } from '../../../../formats/lcf';
import { CODE_PAGES, readJson, textCodec, UTF_8, WESTERN, type CodePage } from '../../../../formats/text';
import { decodeDatabase, decodeMap, decodeTree } from '../../../../engines/rm2k/playback/content';
import { writeUnder } from '../../../output/staged-folder';
import { dataFilesOf, mapIdsOnDisk, type Rm2kProject } from '../project';
import { mapFileName } from '../project/lcf-files';
import { declareWhatIsNotDetected } from './ini-editing';

/** The East Asian code pages also spell Greek and Cyrillic, but draw them twice as wide. */
const PREFERRED: readonly CodePage[] = [WESTERN, 1250, 1251, 1253, ...CODE_PAGES];

/** Each character beyond ASCII, and a file that has it. U+FFFD stands for bytes that are kept beside it. */
function charactersOf(project: Rm2kProject, paths: readonly string[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const path of paths) {
    const text = JSON.stringify(readJson(project.files.read(path) as Uint8Array, path).value);
    for (const [character] of text.matchAll(/[^\p{ASCII}\uFFFD]/gu)) found.set(character, path);
  }
  return found;
}

/** The original runtime knows no Unicode, so a Unicode project gets the first code page that spells all its text. */
function chooseCodePage(project: Rm2kProject, entry: string, isChosen: boolean): CodePage {
  const { codePage } = project.description;
  const characters = [...charactersOf(project, [entry, ...dataFilesOf(project)])];
  const beyond = (page: CodePage): [string, string] | undefined =>
    characters.find(([character]) => textCodec(page).decode(textCodec(page).encode(character)) !== character);
  if (codePage === UTF_8 && !isChosen) return PREFERRED.find((page) => !beyond(page)) ?? UTF_8;
  const lost = beyond(codePage);
  if (!lost) return codePage;
  throw new Error(
    `${lost[1]}: code page ${codePage} cannot spell "${lost[0]}". Change the text, or choose another with --encoding.`,
  );
}

/** Returns what the maker should know of the result. The other files must be in `folder` already. */
export async function writeAsLcf(
  project: Rm2kProject,
  entry: string,
  folder: string,
  isEncodingChosen: boolean,
): Promise<string[]> {
  const codePage = chooseCodePage(project, entry, isEncodingChosen);
  const game = { ...project.description, codePage };
  const options = { codePage };
  await writeUnder(
    folder,
    'RPG_RT.ldb',
    writeDatabase(decodeDatabase(project.readData({ kind: 'database' }), game), options),
  );
  await writeUnder(folder, 'RPG_RT.lmt', writeMapTree(decodeTree(project.readData({ kind: 'tree' }), game), options));
  for (const id of mapIdsOnDisk(project)) {
    await writeUnder(
      folder,
      mapFileName(id, '.lmu'),
      writeMap(decodeMap(project.readData({ kind: 'map', id }), game), options),
    );
  }
  declareWhatIsNotDetected(folder, { ...game, title: readEntry(project.files.read(entry) as Uint8Array, entry).title });
  return [
    ...(game.scheduler === 'priority'
      ? ['LCF games run on the rpg-rt scheduler; play with --scheduler priority for the order you had.']
      : []),
    ...(codePage === UTF_8 ? ['The text is stored as UTF-8, which Koma reads but RPG Maker does not.'] : []),
  ];
}
