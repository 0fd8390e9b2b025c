import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import type { ScriptPlace } from '../../../../../playback/profiler/report';
import { eventName, mapName } from '../../../../../playback/profiler/wording';
import type { ScriptFault } from '../../../../../playback/protocol/guest-messages';
import { RUNTIME_URL } from '../../../../../playback/protocol/guest-page';

const LONGEST_SUMMARY = 600;
const MOST_STACK_LINES = 20;
const LONGEST_STACK_LINE = 300;
/** A frame's script and line, in the stacks of all three browser engines. */
const FRAME = /[\w-]+:\/\/[^/]+(\/.*?):(\d+):\d+/;

export function pluginOf(url: string): string | undefined {
  return /\/js\/plugins\/(.+)\.js$/i.exec(decodeUrlPath(url))?.[1];
}

export function describeLine(place: ScriptPlace, line: number): string {
  return [mapName(place), eventName(place), place.page > 0 && `page ${place.page}`, `line ${line}`]
    .filter(Boolean)
    .join(', ');
}

/** Words a thrown value for the error panel. `event` is the event line that was running, if any. */
export function describeFault(thrown: unknown, event?: string, origin = ''): ScriptFault {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const frames = [...stack.split('\n'), origin].filter((line) => FRAME.test(line));
  const own = frames.filter((line) => !line.includes(RUNTIME_URL));
  // Plugins wrap the interpreter and the scenes; only one that the event's line called can be its culprit.
  const boundary = event ? own.findIndex((line) => /\beval\b|executeCommand/.test(line)) : -1;
  const suspects = (boundary < 0 ? own : own.slice(0, boundary)).map((line) => FRAME.exec(line)!);
  const frame = suspects.find(([, url]) => pluginOf(url)) ?? suspects[0];
  return {
    summary: summaryOf(thrown).slice(0, LONGEST_SUMMARY),
    plugin: frame && pluginOf(frame[1]),
    source: frame && `${decodeUrlPath(frame[1]).slice(1)}:${frame[2]}`,
    event: event?.slice(0, LONGEST_SUMMARY),
    stack: own
      .slice(0, MOST_STACK_LINES)
      .map((line) =>
        line
          .trim()
          .replaceAll(/[\w-]+:\/\/[^/]+\//g, '')
          .slice(0, LONGEST_STACK_LINE),
      )
      .join('\n'),
  };
}

function summaryOf(thrown: unknown): string {
  if (thrown instanceof Error) return `${thrown.name}: ${thrown.message}`;
  // MZ throws an array for a file that it cannot load.
  if (Array.isArray(thrown) && thrown[0] === 'LoadError') return `Failed to load ${decodeUrlPath(String(thrown[1]))}`;
  return String(thrown);
}
