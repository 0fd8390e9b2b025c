// All that Koma prints goes through here, since a name or a game's own text must not steer the terminal or forge a line.
import { printable } from '../formats/text/names';
import { translate, type Wording } from '../locale/phrase';

export function print(...lines: string[]): void {
  console.log(lines.map(printable).join('\n'));
}

/** A line of a log, on the error stream. */
export function printLog(line: string): void {
  console.error(printable(line));
}

/** Only the catalogue may break a line, and what follows is indented. */
export function printError(wording: Wording): void {
  console.error(`koma: ${translate(wording, 'en', printable).replace(/\n(?! )/g, '\n  ')}`);
}

/** JSON escapes only the first 32 control characters by itself. */
export function printJson(value: object): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(
    JSON.stringify(value, null, 2).replace(/[^\n -~]/g, (one) => (printable(one) === one ? one : escaped(one))),
  );
}

/** A path as one argument of a command that the user may paste: into PowerShell on Windows, else into a POSIX shell. */
export function shellArgument(path: string, platform: string = process.platform): string {
  const argument = path.startsWith('-') ? `./${path}` : path;
  if (/^[\w./-]+$/.test(argument)) return argument;
  return `'${platform === 'win32' ? argument.replace(/['‘-‛]/g, '$&$&') : argument.replaceAll("'", "'\\''")}'`;
}
