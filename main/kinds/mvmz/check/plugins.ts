import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import type { FileIndex } from '../../../../playback/files';
import { readText } from '../../../../engines/mvmz/detect';
import { findNativePowers } from '../../../../engines/mvmz/native-powers';
import type { Findings } from '../../../check/survey';
import { listOf, recordOf, textOf } from './data';
import { findSyntaxError } from './syntax';

/** The plugins that are switched on; all that are on disk, when the list is a program rather than the editor's data. */
function activePlugins(files: FileIndex, scripts: string): string[] {
  const source = readText(files, `${scripts}/plugins.js`);
  const list = /\$plugins\s*=\s*(\[[^]*\])/.exec(source)?.[1];
  const entries = listOf(list && parse(list, [], { allowTrailingComma: true })).map(recordOf);
  if (list && entries.every(({ name }) => typeof name === 'string')) {
    return entries.filter(({ status }) => status).map(({ name }) => `${scripts}/plugins/${textOf(name)}.js`);
  }
  return [...files.walk(`${scripts}/plugins`)].filter((path) => path.endsWith('.js'));
}

/** A browser goes by a byte order mark, whatever the page says. */
function readScript(files: FileIndex, path: string): string {
  const bytes = files.read(path);
  return new TextDecoder(bytes?.[0] === 0xff ? 'utf-16le' : bytes?.[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Returns the source of each plugin that is switched on. */
export function checkPlugins(files: FileIndex, contentDir: string, findings: Findings): string[] {
  const scripts = posix.join(contentDir, 'js');
  const plugins = activePlugins(files, scripts);
  const list = { file: `${scripts}/plugins.js` };
  const checkSyntax = (source: string, file: string): void => {
    const error = findSyntaxError(source);
    if (error)
      findings.add('error', 'syntax-error', `${posix.basename(file)}: ${error.message}`, { file, line: error.line });
  };
  checkSyntax(readScript(files, list.file), list.file);
  return plugins.map((plugin) => {
    const source = readScript(files, plugin);
    const file = files.findFile(plugin);
    if (file === undefined) findings.add('error', 'missing-asset', `${plugin} is missing`, list);
    else if (file !== plugin) findings.add('warning', 'windows-only-name', `${plugin} is spelt ${file} on disk`, list);
    for (const { module, power, line } of findNativePowers(source)) {
      findings.add('warning', 'native-power', `${power} (${module})`, { file: file ?? plugin, line });
    }
    checkSyntax(source, file ?? plugin);
    return source;
  });
}
