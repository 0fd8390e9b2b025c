import { RUNTIME_URL } from '../../../../../playback/protocol/guest-page';
import type { Trace } from './blame';

/** What stands before the parameters of `Game_Map.prototype.update = function (`, or of an arrow function. */
const ASSIGNMENT = /([\w$.]+)\s*=\s*(?:async\s*)?(?:function\b\s*[\w$]*\s*)?$/;
const LONGEST_ASSIGNMENT = 200;

/** The browser's samples have no name for a function that is assigned to a property, so it is read from the script. */
export class FunctionNames {
  private readonly scripts = new Map<string, Promise<string[]>>();

  constructor(private readonly read: (url: string) => Promise<string>) {}

  async fillIn({ resources, frames }: Trace): Promise<void> {
    const scripts = await Promise.all(resources.map((url) => this.linesOf(url)));
    for (const frame of frames) {
      const { resourceId = -1, line = 0, column = 0 } = frame;
      const before = scripts[resourceId]?.[line - 1]?.slice(Math.max(0, column - LONGEST_ASSIGNMENT), column - 1);
      frame.name = ASSIGNMENT.exec(before ?? '')?.[1].replace('.prototype.', '.') ?? frame.name;
    }
  }

  private linesOf(url: string): Promise<string[]> {
    let lines = this.scripts.get(url);
    lines ??= url.includes(RUNTIME_URL) ? Promise.resolve([]) : this.read(url).then((text) => text.split(/\r\n?|\n/));
    this.scripts.set(url, lines);
    return lines;
  }
}
