import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

const HIGHEST_PORT = 65535;

export function existingPath(path: string): string {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file or folder.`);
  return resolve(path);
}

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a number up to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}
