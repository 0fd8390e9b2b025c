import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { phrase, translate, type Wording } from '../../locale/phrase';
import { Farewell } from '../../playback/protocol/remote';
import { Connection } from './connection';
import { GameLoop, type LoopClock } from './game-loop';
import { Run, type ServedGame } from './run';

const RESUME_MS = 60_000;
const PULSE_MS = 15_000;

const REAL_CLOCK: LoopClock = {
  now: () => performance.now(),
  sleep: (ms) => (ms > 0 ? sleep(ms) : setImmediate()),
};

export interface LobbyOptions {
  rate: number;
  maxRuns: number;
  /** How long a run waits, paused, for its client to come back. */
  resumeMs?: number;
  log(line: string): void;
}

interface Seat {
  readonly run: Run;
  connection?: Connection;
  expiry?: NodeJS.Timeout;
}

/** Gives each connection a run, and keeps the runs whose connection dropped. */
export class Lobby {
  private readonly seats = new Map<string, Seat>();
  private readonly loop: GameLoop<Run>;
  private readonly pulse = setInterval(
    () => this.seats.forEach(({ connection }) => connection?.checkPulse()),
    PULSE_MS,
  ).unref();
  private started = 0;

  constructor(
    private readonly game: ServedGame,
    private readonly options: LobbyOptions,
  ) {
    this.loop = new GameLoop({ ...options, clock: REAL_CLOCK, ended: (run, reason) => this.end(run, reason) });
  }

  /** `key` names the run to resume; if that is gone, a new one starts. */
  admit(socket: WebSocket, key: string): void {
    const { rate, maxRuns, log } = this.options;
    const kept = this.seats.get(key);
    if (!kept && this.seats.size >= maxRuns) {
      socket.on('error', () => socket.terminate());
      socket.close(Farewell.full, `The server is full: it holds ${maxRuns} at most. Try again later.`);
      return log(`Refused a connection: all ${maxRuns} runs are taken (--max-runs).`);
    }
    const seat = kept ?? { run: new Run(`Run ${++this.started}`, this.game) };
    const { run } = seat;
    seat.connection?.dismiss(Farewell.replaced, 'The game goes on in another window.');
    clearTimeout(seat.expiry);
    seat.connection = new Connection(socket, run, rate, (reason) => this.park(seat, reason));
    this.seats.set(run.key, seat);
    log(`${run.name} ${kept ? 'resumed' : 'started'}.`);
    void seat.connection.send({
      type: 'welcome',
      title: this.game.title,
      run: run.key,
      resumed: kept !== undefined,
    });
    void seat.connection.sendFrames();
    this.loop.add(run);
  }

  close(): void {
    clearInterval(this.pulse);
    for (const { run } of this.seats.values()) this.end(run, phrase('serve.stopped'));
  }

  private park(seat: Seat, reason = 'its connection dropped'): void {
    const { run } = seat;
    seat.connection = undefined;
    this.loop.remove(run);
    if (!this.seats.has(run.key)) return;
    this.options.log(`${run.name} is paused: ${reason}`);
    seat.expiry = setTimeout(() => this.end(run, phrase('serve.abandoned')), this.options.resumeMs ?? RESUME_MS);
  }

  private end(run: Run, wording: Wording): void {
    const seat = this.seats.get(run.key);
    this.seats.delete(run.key);
    clearTimeout(seat?.expiry);
    const reason = translate(wording, 'en');
    // The reason may be longer than a close frame can hold.
    void seat?.connection?.send({ type: 'ended', reason, wording });
    seat?.connection?.dismiss(Farewell.ended, '');
    this.options.log(`${run.name} ended: ${reason}`);
  }
}
