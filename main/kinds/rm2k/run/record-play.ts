import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../../../engines/rm2k';
import type { LoadedContent } from '../../../../engines/rm2k/playback/content';
import { drawNow, Tracer, type Play } from '../../../../engines/rm2k/playback/plays';
import { encodePng } from '../../../../playback/raster';

const LINES_PER_WRITE = 500;

/** Writes one play's trace and screenshots as it goes, so that a play that fails leaves what led up to it. */
export class PlayRecorder {
  private readonly tracer = new Tracer();
  private readonly screenshots: Set<number>;
  private readonly lines: string[] = [];
  private file: number | undefined;
  private last: Game | undefined;
  private tick = 0;

  constructor(
    private readonly play: Play,
    private readonly loaded: LoadedContent,
    private readonly folder: string,
    private readonly warn: (text: string) => void,
  ) {
    this.screenshots = new Set(play.screenshots);
  }

  readonly afterTick = (game: Game, tick: number): void => {
    const messages: string[] = [];
    for (const cue of game.out) {
      if (cue.kind === 'message') messages.push(cue.text);
      if (cue.kind === 'warning') this.warn(cue.text);
    }
    game.out.length = 0;
    this.last = game;
    this.tick = tick;
    if (this.play.trace) this.note(game, messages);
    if (!this.screenshots.has(tick)) return;
    writeFileSync(join(this.folder, `${this.play.name}.${tick}.png`), encodePng(drawNow(game, this.loaded).list));
  };

  close(): void {
    if (!this.last) return;
    if (!this.play.trace) this.note(this.last, []);
    closeSync(this.flush());
  }

  private note(game: Game, messages: string[]): void {
    const line = this.tracer.look(game, this.tick, messages);
    if (line && this.lines.push(`${JSON.stringify(line)}\n`) >= LINES_PER_WRITE) this.flush();
  }

  private flush(): number {
    this.file ??= openSync(join(this.folder, `${this.play.name}.trace.jsonl`), 'w');
    writeFileSync(this.file, this.lines.splice(0).join(''));
    return this.file;
  }
}
