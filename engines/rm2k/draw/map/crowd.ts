import { createCharacter, type Character } from '../../state/character';
import { clamp } from '../../state/numbers';

const INITIAL_ROOM = 64;
/** A sort key is band, ground row, column and order of arrival, as digits of these sizes. */
const PIXELS = 2 ** 13;
const ARRIVALS = 2 ** 20;
const OFF_SCREEN = 64;

/** The characters on screen, sorted back to front without allocating. */
export class CharacterSprites {
  /** Whom `next` last moved to, and where their feet are. */
  character: Character = createCharacter('event', 0);
  x = 0;
  y = 0;
  /** From a character's screen position to where it is drawn. */
  offsetX = 0;
  offsetY = 0;

  private keys = new Float64Array(INITIAL_ROOM);
  private readonly characters: Character[] = [];
  private readonly places: number[] = [];
  private count = 0;
  private drawn = 0;

  clear(offsetX: number, offsetY: number): void {
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.count = this.drawn = 0;
  }

  add(character: Character, band: number, x: number, y: number, ground: number): void {
    if (this.count === this.keys.length) {
      const grown = new Float64Array(this.count * 2);
      grown.set(this.keys);
      this.keys = grown;
    }
    // The hero covers everyone in the same row.
    const column = character.role === 'hero' ? PIXELS - 1 : x + OFF_SCREEN;
    const row = clamp(ground + OFF_SCREEN, 0, PIXELS - 1);
    this.keys[this.count] = ((band * PIXELS + row) * PIXELS + column) * ARRIVALS + this.count;
    this.characters[this.count] = character;
    this.places[this.count * 2] = x;
    this.places[this.count++ * 2 + 1] = y;
  }

  sort(): void {
    this.keys.fill(Infinity, this.count).sort();
  }

  /** Moves on to the next character, unless those up to `band` are done. */
  next(band: number): boolean {
    if (this.drawn === this.count || this.keys[this.drawn] >= (band + 1) * PIXELS * PIXELS * ARRIVALS) return false;
    const arrival = (this.keys[this.drawn++] % ARRIVALS) | 0;
    this.character = this.characters[arrival];
    this.x = this.places[arrival * 2];
    this.y = this.places[arrival * 2 + 1];
    return true;
  }
}
