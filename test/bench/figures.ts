export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

export function printHeadings(...headings: string[]): void {
  printRow(...headings);
  printRow(...headings.map(() => '---'));
}

/** What is alive on the heap and in buffers. Needs --expose-gc. */
export function usedBytes(): number {
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
