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

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It is a whole number from 1.');
  return Number(text);
}
