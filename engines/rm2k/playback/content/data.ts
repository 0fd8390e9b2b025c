import { namingFile } from '../../../../formats/binary';
import { readJsonDatabase, readJsonMap, readJsonTree, type ProjectSettings } from '../../../../formats/json';
import { readDatabase, readMap, readMapTree, type Database, type MapData, type MapTree } from '../../../../formats/lcf';
import type { ReadOptions } from '../../../../formats/lcf';
import { decodeTextFile } from '../../../../formats/text';
import type { GameDescription, GameFile } from './source';
import { phrase, type Phrase } from '../../../../locale/phrase';

/** Throws a `FormatError` that names the file. With `exact`, an LCF file's records carry their leftovers. */
type DataDecoder<T> = (file: GameFile, game: GameDescription, exact?: boolean, onDamage?: (text: Phrase) => void) => T;

function eitherForm<T>(
  fromLcf: (bytes: Uint8Array, options: ReadOptions) => T,
  fromJson: (text: string, file: string, settings: ProjectSettings) => T,
): DataDecoder<T> {
  return ({ name, bytes }, game, exact, tell) => {
    const onDamage = tell && ((cause: Phrase): void => tell(phrase('file.named', { file: name, cause })));
    if (game.format === 'lcf')
      return namingFile(name, () => fromLcf(bytes, { codePage: game.codePage, exact, onDamage }));
    const text = namingFile(name, () => decodeTextFile(bytes));
    return fromJson(text, name, game);
  };
}

export const decodeDatabase: DataDecoder<Database> = eitherForm(readDatabase, readJsonDatabase);
export const decodeTree: DataDecoder<MapTree> = eitherForm(readMapTree, readJsonTree);
export const decodeMap: DataDecoder<MapData> = eitherForm(readMap, readJsonMap);
