import { MoveCode } from '../../../formats/commands';
import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { STEP_X, STEP_Y } from './directions';
import { gridOf, wrapX, wrapY } from './grid';
import { tryCrossing } from './passage';

export interface PathRequest {
  x: number;
  y: number;
  /** How many tiles the search may look at. */
  mostTiles: number;
  diagonals: boolean;
  /** Events to treat as absent, as are those on the goal. */
  ignoredIds: readonly number[];
}

interface PathNode {
  x: number;
  y: number;
  direction: number;
  from: PathNode | undefined;
}

/** Among routes of one length, the one whose first steps come earlier here wins. A step's code is its direction. */
const STRAIGHT = [MoveCode.right, MoveCode.up, MoveCode.left, MoveCode.down];
const DIAGONAL = [MoveCode.downLeft, MoveCode.upRight, MoveCode.upLeft, MoveCode.downRight];

function search(game: Game, character: Character, goal: PathRequest): PathNode {
  const grid = gridOf(game);
  const gap = (from: number, to: number, loop: number): number => {
    const straight = Math.abs(from - to);
    return loop > 0 ? Math.min(straight, Math.abs(loop - straight)) : straight;
  };
  const distance = ({ x, y }: PathNode): number =>
    gap(x, goal.x, grid.loopsX ? grid.width : 0) + gap(y, goal.y, grid.loopsY ? grid.height : 0);
  const isOpen = (x: number, y: number, dx: number, dy: number): boolean => tryCrossing(game, character, x, y, dx, dy);
  const canStep = ({ x, y }: PathNode, dx: number, dy: number): boolean =>
    dx === 0 || dy === 0
      ? isOpen(x, y, dx, dy)
      : (isOpen(x, y, dx, 0) && isOpen(x + dx, y, 0, dy)) || (isOpen(x, y, 0, dy) && isOpen(x, y + dy, dx, 0));

  const directions = goal.diagonals ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  const queue: PathNode[] = [{ x: character.x, y: character.y, direction: 0, from: undefined }];
  const seen = new Set([`${character.x} ${character.y}`]);
  let [nearest] = queue;
  for (const node of queue) {
    if (goal.mostTiles-- <= 0 || distance(nearest) === 0) break;
    if (distance(node) < distance(nearest)) nearest = node;
    for (const direction of directions) {
      const [dx, dy] = [STEP_X[direction], STEP_Y[direction]];
      const [x, y] = [wrapX(grid, node.x + dx), wrapY(grid, node.y + dy)];
      if (seen.has(`${x} ${y}`) || !canStep(node, dx, dy)) continue;
      seen.add(`${x} ${y}`);
      queue.push({ x, y, direction, from: node });
    }
  }
  return nearest;
}

/** The directions of a shortest route to a tile or, if that is out of reach, to the nearest that was found. */
export function findPath(game: Game, character: Character, request: PathRequest): number[] {
  const isAbsent = ({ id, x, y }: Character): boolean =>
    request.ignoredIds.includes(id) || (x === request.x && y === request.y);
  const absent = [game.state.hero, ...game.state.map.events].filter(
    (other) => other !== character && !other.through && isAbsent(other),
  );
  for (const other of absent) other.through = true;
  // Only looking, so nobody in the way gets an early turn.
  const end = search({ ...game, wiring: { ...game.wiring, nudge: () => undefined } }, character, { ...request });
  for (const other of absent) other.through = false;
  const path: number[] = [];
  for (let node = end; node.from; node = node.from) path.push(node.direction);
  return path.reverse();
}
