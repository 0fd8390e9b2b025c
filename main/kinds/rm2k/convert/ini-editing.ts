import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sameValue } from '../../../../formats/lcf';
import { PATCH_NAMES, PATCH_SETTINGS } from '../../../../formats/patches';
import { decodeTextFile, readIni, textCodec, type CodePage } from '../../../../formats/text';
import type { GameDescription } from '../../../../engines/rm2k/playback/content';
import { openRm2kProject } from '../open';

const RELEASE_NAMES = { 2000: ['rpg2k', 'rpg2kv150', 'rpg2ke'], 2003: ['rpg2k3', 'rpg2k3v105', 'rpg2k3e'] };

/**
 * Makes the LCF game in `folder` open as described. Its ini files are touched only where they must be, so that a game
 * which came from LCF gets its own bytes back.
 */
export function declareWhatIsNotDetected(folder: string, game: GameDescription): void {
  const { title, codePage, edition, patches } = game;
  const detected = (): GameDescription => openRm2kProject(folder).description;
  if (title !== '' && detected().title !== title)
    setIniValue(folder, 'RPG_RT.ini', ['RPG_RT', 'GameTitle', title], codePage);
  if (detected().codePage !== codePage)
    setIniValue(folder, 'RPG_RT.ini', ['EasyRPG', 'Encoding', String(codePage)], codePage);
  if (!sameValue(detected().edition, edition)) {
    const release = RELEASE_NAMES[edition.engine][edition.english ? 2 : Number(edition.updated)];
    setIniValue(folder, 'EasyRPG.ini', ['Game', 'Engine', release], codePage);
  }
  // Declaring one patch stops the others from being detected, so they are compared until none differs.
  for (let pass = 0; pass < 2; pass++) {
    const found = detected().patches;
    for (const name of PATCH_NAMES.filter((name) => found[name] !== patches[name])) {
      const [file, section, key] = PATCH_SETTINGS[name];
      setIniValue(folder, file, [section, key, String(patches[name] ?? 0)], codePage);
    }
  }
}

/** Sets one value of an ini file, which is made if need be, and leaves its other lines alone. */
function setIniValue(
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
