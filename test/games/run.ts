// npm run test:games -- DIR [--only name,name] [--shots FOLDER]
// Plays each MV or MZ game under DIR in real Electron, with the network denied, and prints a table.
import { relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { findGames, openProject } from '../../main/project';
import { lacksElectron } from '../support/app';
import { playGame, TICKS } from './play-game';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, shots: { type: 'string' } },
});
if (positionals.length !== 1 || lacksElectron) {
  console.error(lacksElectron ?? 'Usage: npm run test:games -- DIR [--only name,name] [--shots FOLDER]');
  process.exit(2);
}

const root = resolve(process.env.INIT_CWD ?? '', positionals[0]);
const printRow = (...cells: unknown[]) =>
  console.log(`| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`);
const mark = (passed: boolean) => (passed ? 'yes' : 'no');
const headings = ['Game', 'Engine', 'New game', 'Ticks', 'Saves', 'Loads after restart', 'Shipped saves', 'Notes'];
printRow(...headings);
printRow(...headings.map(() => '---'));

const results: boolean[] = [];
for (const found of findGames(root).filter(({ kind }) => kind === 'guest')) {
  const project = openProject(found);
  const name = relative(root, found.path).split(sep)[0] || project.title;
  if (project.runs !== 'guest' || values.only?.split(',').includes(name) === false) continue;
  const shots = values.shots ? { folder: values.shots, name } : undefined;
  const { newGame, ticks, saved, loaded, shipped, cause, notes } = await playGame(project, shots);
  printRow(
    name,
    `${project.layout.engine} ${project.layout.version ?? ''}`.trim(),
    mark(newGame),
    ticks,
    mark(saved),
    mark(loaded),
    shipped.total > 0 ? `${shipped.loaded} of ${shipped.total}` : '',
    [...(cause ? [`Stopped: ${cause}`] : []), ...notes].join('. '),
  );
  results.push(ticks >= TICKS && saved && loaded && shipped.loaded === shipped.total);
}

console.log(`\n${results.filter(Boolean).length} of ${results.length} games passed.`);
process.exitCode = results.length > 0 && results.every(Boolean) ? 0 : 1;
