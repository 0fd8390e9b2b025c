import { LaunchOptions } from '../../playback/protocol/launch';

/** A second launch's options, for the running copy. Electron on Linux garbles text beyond Latin-1, so they go as ASCII. */
export function handOver(options: LaunchOptions): { options: string } {
  return { options: encodeURIComponent(JSON.stringify(options)) };
}

/** What cannot be read only brings the window forward. */
export function takeOver(data: unknown): LaunchOptions {
  try {
    return LaunchOptions.parse(JSON.parse(decodeURIComponent((data as { options: string }).options)));
  } catch {
    return {};
  }
}
