// A save that holds translated text is in UTF-8, and says so in a chunk that RPG_RT passes over.
import { ByteReader, ByteWriter, FormatError } from '../binary';
import { UTF_8 } from '../text';
import { readHeader, splitChunks } from './outline';
import { phrase } from '../../locale/phrase';

const PLAYER_DATA = 0xc8;
const CODE_PAGE = 0x02;

export function isUnicodeSave(bytes: Uint8Array): boolean {
  try {
    const input = new ByteReader(bytes);
    readHeader(input, phrase('lcf.save'));
    const data = splitChunks(input).get(PLAYER_DATA);
    const codePage = data && splitChunks(new ByteReader(data)).get(CODE_PAGE);
    return codePage !== undefined && new ByteReader(codePage).varint() === UTF_8;
  } catch (error) {
    // Reading it will say what is wrong.
    if (error instanceof FormatError) return false;
    throw error;
  }
}

export function markAsUnicode(save: Uint8Array): Uint8Array {
  const [codePage, data, output] = [new ByteWriter(), new ByteWriter(), new ByteWriter()];
  codePage.varint(UTF_8);
  data.varint(CODE_PAGE);
  data.sized(codePage.finish());
  data.varint(0);
  output.bytes(save);
  output.varint(PLAYER_DATA);
  output.sized(data.finish());
  return output.finish();
}
