interface Shelf {
  top: number;
  height: number;
  used: number;
}

/** Hands out rectangles of a page, in rows of similar height. Nothing is ever given back singly. */
export class Shelves {
  private readonly shelves: Shelf[] = [];
  private top = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  take(width: number, height: number): { x: number; y: number } | undefined {
    if (width > this.width) return undefined;
    const lowest = this.shelves
      .filter((shelf) => shelf.height >= height && shelf.used + width <= this.width)
      .sort((first, second) => first.height - second.height)
      .at(0);
    const canOpen = this.top + height <= this.height;
    const shelf =
      lowest && (lowest.height <= height * 2 || !canOpen) ? lowest : canOpen ? this.open(height) : undefined;
    if (!shelf) return undefined;
    shelf.used += width;
    return { x: shelf.used - width, y: shelf.top };
  }

  clear(): void {
    this.shelves.length = this.top = 0;
  }

  private open(height: number): Shelf {
    const shelf = { top: this.top, height, used: 0 };
    this.shelves.push(shelf);
    this.top += height;
    return shelf;
  }
}
