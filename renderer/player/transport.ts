import type { PlaySettings, Transport } from '../runtimes/runtime';
import type { Input } from './input';

/** Works out from the player's keys and the window's focus whether a game stands still, runs or hurries. */
export class TransportSwitches {
  paused = false;
  fast = false;
  focused = true;
  /** Whether the game that waits behind a replay was paused. */
  private wasPaused = false;

  constructor(private readonly held: Input['held']) {}

  reset(): void {
    this.paused = this.fast = false;
  }

  /** A replay is paused and played apart from the player's own game. */
  setWatching(watching: boolean): void {
    if (watching) this.wasPaused = this.paused;
    else this.paused = this.wasPaused;
  }

  /** A covering panel stops the game, but does not count as `paused`. */
  read(settings: PlaySettings, covered: boolean): { paused: boolean; fastForwarding: boolean; transport: Transport } {
    const paused = this.paused || (settings.pauseWhenUnfocused && !this.focused);
    const fastForwarding = this.fast || this.held.has('fastForward');
    const speed = fastForwarding ? settings.fastForwardSpeed : 1;
    return { paused, fastForwarding, transport: { paused: paused || covered, covered, speed } };
  }
}
