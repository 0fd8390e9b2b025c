import { parse, type PathCommand } from 'opentype.js/dist/opentype.mjs';
import { ACCENT_ROWS, BASELINE_ROW, GLYPH_ROWS, type Font } from './glyph';

const EM_PIXELS = 12;
const MAX_COLUMNS = 16;
const CURVE_SEGMENTS = 6;

type OutlinePoint = readonly [x: number, y: number];
type Edge = readonly [from: OutlinePoint, to: OutlinePoint];

/** Reads a TrueType, OpenType or WOFF font, and renders its outlines without smoothing. */
export function readOutlineFont(bytes: Uint8Array): Font {
  const font = parse(bytes.slice().buffer, { lowMemory: true });
  function outlineOf(codePoint: number, baseline: number, size: number): { width: number; edges: Edge[] } | undefined {
    const index = font.charToGlyphIndex(String.fromCodePoint(codePoint));
    if (!index) return undefined;
    try {
      const glyph = font.glyphs.get(index);
      const edges = edgesOf(glyph.getPath(0, baseline, size).commands);
      return { width: Math.round(((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm), edges };
    } catch {
      // Glyphs are parsed on first use, so damage shows only here. The bundled font stands in.
      return undefined;
    }
  }
  return {
    glyph(codePoint) {
      const outline = outlineOf(codePoint, BASELINE_ROW, EM_PIXELS);
      if (!outline) return undefined;
      const bitsOf = (row: number): number =>
        scanRow(outline.edges, row + 0.5, MAX_COLUMNS).reduce((bits, column) => bits | (1 << column), 0);
      return { width: outline.width, rows: Uint16Array.from({ length: GLYPH_ROWS }, (_, row) => bitsOf(row)) };
    },
    sized(codePoint, size) {
      const outline = outlineOf(codePoint, Math.round((size * (BASELINE_ROW - ACCENT_ROWS)) / EM_PIXELS), size);
      if (!outline) return undefined;
      const ink: number[] = [];
      for (let y = -size >> 1; y < 1.5 * size; y++)
        for (const x of scanRow(outline.edges, y + 0.5, 2 * size)) ink.push(x, y);
      return { width: outline.width, ink };
    },
  };
}

function edgesOf(commands: readonly PathCommand[]): Edge[] {
  const edges: Edge[] = [];
  let start: OutlinePoint = [0, 0];
  let pen = start;
  const lineTo = (point: OutlinePoint): void => {
    edges.push([pen, point]);
    pen = point;
  };
  for (const command of commands) {
    if (command.type === 'Z' || command.type === 'M') lineTo(start);
    if (command.type === 'M') pen = start = [command.x, command.y];
    else if (command.type === 'L') lineTo([command.x, command.y]);
    else if (command.type !== 'Z') {
      const controls: OutlinePoint[] = [pen, [command.x1, command.y1]];
      if (command.type === 'C') controls.push([command.x2, command.y2]);
      controls.push([command.x, command.y]);
      for (let part = 1; part <= CURVE_SEGMENTS; part++) lineTo(pointOnCurve(controls, part / CURVE_SEGMENTS));
    }
  }
  lineTo(start);
  return edges;
}

function pointOnCurve(controls: readonly OutlinePoint[], t: number): OutlinePoint {
  if (controls.length === 1) return controls[0];
  const between = controls
    .slice(1)
    .map(([x, y], index): OutlinePoint => [x * t + controls[index][0] * (1 - t), y * t + controls[index][1] * (1 - t)]);
  return pointOnCurve(between, t);
}

/** The pixels of one row whose centres lie inside the outline, by the non-zero rule. */
function scanRow(edges: readonly Edge[], y: number, columns: number): number[] {
  const crossings = edges
    .filter(([from, to]) => from[1] <= y !== to[1] <= y)
    .map(([from, to]) => ({
      x: from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]),
      turn: Math.sign(to[1] - from[1]),
    }))
    .sort((first, second) => first.x - second.x);
  const inked: number[] = [];
  let winding = 0;
  let entry = 0;
  for (const { x, turn } of crossings) {
    if (winding === 0) entry = x;
    winding += turn;
    if (winding !== 0 || x === entry) continue;
    // A stroke thinner than a pixel may miss every centre; it still gets one.
    const thin = Math.round(entry) === Math.round(x);
    const first = thin ? Math.floor((entry + x) / 2) : Math.round(entry);
    const end = Math.min(thin ? first + 1 : Math.round(x), columns);
    for (let column = Math.max(0, first); column < end; column++) inked.push(column);
  }
  return inked;
}
