import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface InstalledPackage {
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { name: string };
  readonly dependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
}

function folderOf(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(from) === from ? undefined : folderOf(name, dirname(from));
}

/** The installed packages of these names, and all that they need at run time. */
export function packageClosure(names: Iterable<string>): InstalledPackage[] {
  const found = new Map<string, InstalledPackage>();
  const visit = (name: string, from: string): void => {
    const folder = folderOf(name, from);
    if (!folder || found.has(folder) || name.startsWith('@types/')) return;
    const installed = {
      ...(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as InstalledPackage),
      folder,
    };
    found.set(folder, installed);
    for (const needed of Object.keys({ ...installed.dependencies, ...installed.optionalDependencies }))
      visit(needed, folder);
  };
  for (const name of names) visit(name, resolve('.'));
  return [...found.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
