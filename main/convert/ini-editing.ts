import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeTextFile, readIni, textCodec, type CodePage } from '../../formats/text';

/** Sets one value of an ini file, which is made if need be, and leaves its other lines alone. */
export function setIniValue(
  folder: string,
  name: string,
  [section, key, value]: readonly [section: string, key: string, value: string],
  codePage: CodePage,
): void {
  const path = join(folder, readdirSync(folder).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
  const bytes = existsSync(path) ? readFileSync(path) : new Uint8Array(0);
  const codec = textCodec(codePage);
  const text = readIni(bytes, codePage).isUnicode ? decodeTextFile(bytes) : codec.decode(bytes);
  const lines = text.split(/\r?\n/).filter((line, index, all) => line !== '' || index < all.length - 1);

  let start = lines.findIndex((line) => line.trim().toLowerCase() === `[${section.toLowerCase()}]`);
  if (start < 0) start = lines.push(`[${section}]`) - 1;
  const setsKey = (line: string): boolean => line.split('=')[0].trim().toLowerCase() === key.toLowerCase();
  const next = lines.findIndex((line, index) => index > start && (setsKey(line) || line.trim().startsWith('[')));
  const line = `${key}=${value.replace(/[\r\n]+/g, ' ')}`;
  if (next >= 0 && setsKey(lines[next])) lines[next] = line;
  else lines.splice(start + 1, 0, line);
  writeFileSync(path, codec.encode(`${lines.join('\r\n')}\r\n`));
}
