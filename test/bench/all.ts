// Runs every `bench:*` script of package.json in turn. One that fails does not keep the others from running.
import { spawnSync } from 'node:child_process';
import { scripts } from '../../package.json';

for (const name of Object.keys(scripts).filter((script) => script.startsWith('bench:'))) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync('npm', ['run', '--silent', name], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exitCode = 1;
}
