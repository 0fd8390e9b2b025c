export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Staying in line matters more than being near. */
const SIDEWAYS_COST = 3;
/** Neighbours may overlap by this much, as borders and focus effects make them do. */
const SLACK_PX = 6;

/** The index of the box that a press in `direction` should reach from `from`, or -1 if none lies that way. */
export function nearestToward(from: Bounds, boxes: readonly Bounds[], direction: Direction): number {
  const origin = facingDown(from, direction);
  let nearest = -1;
  let lowestCost = Infinity;
  boxes.forEach((candidate, index) => {
    const box = facingDown(candidate, direction);
    const ahead = box.top - origin.bottom;
    if (ahead < -SLACK_PX) return;
    const aside = Math.max(0, box.left - origin.right, origin.left - box.right);
    // Up and down visit every row of a form, wherever in the row its control sits.
    const isVertical = direction === 'up' || direction === 'down';
    const cost = ahead + aside * (isVertical ? 1 / 50 : SIDEWAYS_COST) + Math.abs(box.left - origin.left) / 1000;
    if (cost >= lowestCost) return;
    nearest = index;
    lowestCost = cost;
  });
  return nearest;
}

/** Turns the plane so that `direction` points down. */
function facingDown({ left, top, right, bottom }: Bounds, direction: Direction): Bounds {
  switch (direction) {
    case 'down':
      return { left, top, right, bottom };
    case 'up':
      return { left, top: -bottom, right, bottom: -top };
    case 'right':
      return { left: top, top: left, right: bottom, bottom: right };
    case 'left':
      return { left: top, top: -right, right: bottom, bottom: -left };
  }
}
