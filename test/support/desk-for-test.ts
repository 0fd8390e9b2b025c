import { onTestFinished } from 'vitest';
import { Desk } from './app';

/** A desk that closes when the running test ends. */
export function openDesk(): Desk {
  const desk = new Desk();
  onTestFinished(() => desk.close());
  return desk;
}
