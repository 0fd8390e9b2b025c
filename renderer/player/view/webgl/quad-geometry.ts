import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { Field, QUAD_WORDS, usesTexture, type DisplayList } from '../../../../playback/display/display-list';
import type { Placement } from './atlas';

export const INDICES_PER_QUAD = 6;

const CORNERS = 4;
const TRIANGLES = [0, 1, 2, 2, 1, 3];
const WORD_BYTES = 4;
const ATTRIBUTES = ['aHead', 'aSource', 'aMapping', 'aTail'];
const INITIAL_QUADS = 2048;

function indicesFor(quads: number): Uint32Array {
  return Uint32Array.from(
    { length: quads * INDICES_PER_QUAD },
    (_, at) => Math.floor(at / INDICES_PER_QUAD) * CORNERS + TRIANGLES[at % INDICES_PER_QUAD],
  );
}

/** A display list as vertices. Instancing would save the copying, but is very slow on software WebGL. */
export class QuadGeometry {
  private vertices = new Int32Array(INITIAL_QUADS * CORNERS * QUAD_WORDS);
  private readonly buffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly indices = new Buffer({
    data: indicesFor(INITIAL_QUADS),
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST,
  });

  readonly geometry = new Geometry({
    attributes: Object.fromEntries(
      ATTRIBUTES.map((name, index) => [
        name,
        {
          buffer: this.buffer,
          format: 'sint32x4' as const,
          stride: QUAD_WORDS * WORD_BYTES,
          offset: index * 4 * WORD_BYTES,
        },
      ]),
    ),
    indexBuffer: this.indices,
  });

  fill(list: DisplayList, placements: readonly Placement[]): void {
    if (list.count === 0) return;
    if (list.count * CORNERS * QUAD_WORDS > this.vertices.length) this.grow(list.count * 2);
    const { words } = list;
    const { vertices } = this;
    let to = 0;
    for (let from = 0; from < list.count * QUAD_WORDS; from += QUAD_WORDS) {
      const texture = words[from + Field.texture];
      const offset = usesTexture(words[from + Field.style], texture) ? placements[texture].position : 0;
      const size = words[from + Field.size];
      for (let corner = 0; corner < CORNERS; corner++, to += QUAD_WORDS) {
        for (let word = 0; word < QUAD_WORDS; word++) vertices[to + word] = words[from + word];
        vertices[to + Field.size] =
          words[from + Field.position] + (corner & 1 ? size & 0xffff : 0) + (corner & 2 ? size & ~0xffff : 0);
        vertices[to + Field.sourcePosition] += offset;
      }
    }
    this.buffer.update(to * WORD_BYTES);
  }

  private grow(quads: number): void {
    this.buffer.data = this.vertices = new Int32Array(quads * CORNERS * QUAD_WORDS);
    this.indices.data = indicesFor(quads);
  }
}
