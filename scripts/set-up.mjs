// Makes a fresh clone ready to run: installs the locked dependencies if they are not in place, then builds if needed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isInstalled(name, version) {
  const manifest = ['node_modules', name, 'package.json'];
  return existsSync(join(root, ...manifest)) && readJson(...manifest).version === version;
}

const { dependencies, devDependencies } = readJson('package.json');
const { packages } = readJson('package-lock.json');
const names = Object.keys({ ...dependencies, ...devDependencies });
if (!names.every((name) => isInstalled(name, packages[`node_modules/${name}`]?.version))) {
  console.error("Installing Koma's dependencies…");
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(install, { cwd: root, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

const build = spawnSync(process.execPath, [join(root, 'scripts', 'build.mjs'), '--if-stale'], { stdio: 'inherit' });
process.exit(build.status ?? 1);
