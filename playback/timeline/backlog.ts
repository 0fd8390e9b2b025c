import type { Progress } from './snapshotter';

const LENGTH = 500;

export interface StoredMessage {
  text: string;
  /** It is of another game than the message before it: a new one, or a loaded one. */
  startsGame?: boolean;
}

export interface BacklogMessage extends StoredMessage, Pick<Progress, 'run' | 'ticks'> {
  id: number;
}

/** The messages that a game has shown on the way to where it is now. */
export class Backlog {
  /** Oldest first. Replaced, never changed. */
  messages: readonly BacklogMessage[] = [];
  private lastId = 0;

  constructor(private readonly changed: () => void) {}

  /** A replay's messages have no `progress`, and go with the next `dropAfter`. */
  add(text: string, progress: Pick<Progress, 'run' | 'ticks'> | undefined): void {
    const { run, ticks } = progress ?? { run: -1, ticks: Infinity };
    const startsGame = (this.messages.at(-1)?.run ?? run) !== run;
    this.set([...this.messages.slice(1 - LENGTH), { id: ++this.lastId, text, startsGame, run, ticks }]);
  }

  dropAfter(ticks: number): void {
    this.set(this.messages.filter((message) => message.ticks <= ticks));
  }

  toStored(): StoredMessage[] {
    return this.messages.map(({ text, startsGame }) => (startsGame ? { text, startsGame } : { text }));
  }

  restore(stored: readonly StoredMessage[], run: number): void {
    this.set(stored.slice(-LENGTH).map((message) => ({ ...message, id: ++this.lastId, run, ticks: 0 })));
  }

  private set(messages: readonly BacklogMessage[]): void {
    this.messages = messages;
    this.changed();
  }
}
