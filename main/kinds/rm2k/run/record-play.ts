import type { Game } from '../../../../engines/rm2k';
import type { LoadedContent } from '../../../../engines/rm2k/playback/content';
import { drawNow, Tracer, type Play } from '../../../../engines/rm2k/playback/plays';
import { encodePng } from '../../../../playback/raster';
import { PlayFiles } from '../../../plays/files';

/** Looks at the game after each tick of a play, for its trace and screenshots. */
export class PlayRecorder {
  private readonly tracer = new Tracer();
  private readonly screenshots: Set<number>;
  private readonly files: PlayFiles;
  private last: Game | undefined;
  private tick = 0;

  constructor(
    private readonly play: Play,
    private readonly loaded: LoadedContent,
    folder: string,
    private readonly warn: (text: string) => void,
  ) {
    this.files = new PlayFiles(folder, play.name);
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
    this.files.addScreenshot(tick, encodePng(drawNow(game, this.loaded).list));
  };

  close(): void {
    if (!this.last) return;
    if (!this.play.trace) this.note(this.last, []);
    this.files.close();
  }

  private note(game: Game, messages: string[]): void {
    const line = this.tracer.look(game, this.tick, messages);
    if (line) this.files.addLine(JSON.stringify(line));
  }
}
