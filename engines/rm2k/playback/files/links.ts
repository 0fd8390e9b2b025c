import { textCodec, type CodePage } from '../../../../formats/text';
import type { FileIndex } from '../../../../playback/files';

/**
 * The file that a music link names. Makers write it from the game's folder, from the link's own, or from the root of
 * their disk, of which only the end can be in the game.
 */
export function findLinkTarget(
  files: FileIndex,
  linkPath: string,
  link: Uint8Array,
  codePage: CodePage,
): string | undefined {
  const written = textCodec(codePage).decode(link).trim().replace(/^"|"$/g, '');
  const names = written.split(/[/\\]/);
  const paths = [written, `${linkPath}/../${written}`, ...names.map((_, from) => names.slice(from).join('/'))];
  return paths.map((path) => files.findFile(path)).find((path) => path !== undefined && path !== linkPath);
}
