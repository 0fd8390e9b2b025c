import type { GuestFiles } from '../../playback/protocol/guest-disk';
import { joinPath } from '../../playback/sandbox/paths';
import { readText, type GuestLayout } from './detect';

const LOADS_COMPILED = /^(?!\s*(\/\/|\*)).*\.evalNWBin(Module)?\s*\(/m;
const SCRIPT_TAG = /<script[^>]*\ssrc\s*=\s*["']?([^"'\s>?]+)/gi;
const OWN_LIBRARY = /(^|\/)(libs\/|r(pg|mmz)_\w+\.js$)/i;

export function loadsCompiledCode(text: string): boolean {
  return text.includes('evalNWBin') && LOADS_COMPILED.test(text);
}

/** The page, or a script of the page, that starts the game from code which only its own NW.js can run. */
export function findCompiledStart(files: GuestFiles, { page, contentDir }: GuestLayout): string | undefined {
  const scripts = [...readText(files, page).matchAll(SCRIPT_TAG)]
    .map(([, source]) => joinPath(contentDir, source))
    .filter((path) => !OWN_LIBRARY.test(path));
  return [page, ...scripts].find((path) => loadsCompiledCode(readText(files, path)));
}
