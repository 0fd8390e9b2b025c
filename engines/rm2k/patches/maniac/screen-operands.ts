import type { NumberOperand } from '../../../../formats/commands/maniac/operands';
import type { NumberGroup } from '../../../../formats/commands/maniac/screen-operands';
import type { Game } from '../../state/game';
import { HIGHEST_MEMORY_ID, setVariable } from '../../state/memory';
import { clamp } from '../../state/numbers';
import { numberOf } from './operands';

export function numberIn<K extends string>(game: Game, group: NumberGroup<K>, name: K): number {
  if (group.kind === 'unknown') return -1;
  const { kind } = group;
  const number = (group as Record<K, number>)[name];
  return kind === 'constant' ? number : numberOf(game, { kind, id: number });
}

type Side = 'x' | 'y' | 'width' | 'height';
export type Area = Record<Side, number>;

/** It is cut short where it would have more cells than there can be variables. */
export function areaOf(game: Game, given: Record<Side, NumberOperand>): Area {
  const width = clamp(numberOf(game, given.width), 0, HIGHEST_MEMORY_ID);
  const height = clamp(numberOf(game, given.height), 0, width === 0 ? 0 : Math.floor(HIGHEST_MEMORY_ID / width));
  return { x: numberOf(game, given.x), y: numberOf(game, given.y), width, height };
}

/** Row by row; `place` counts the cells from 0. */
export function eachCell({ x, y, width, height }: Area, visit: (x: number, y: number, place: number) => void): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) visit(x + column, y + row, row * width + column);
  }
}

export function setVariables(game: Game, first: number, values: readonly (number | boolean)[]): void {
  values.forEach((value, place) => setVariable(game, first + place, Number(value)));
}
