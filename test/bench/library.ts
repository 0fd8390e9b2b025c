// How the library answers with a thousand games in it, beside a hundred.
import { join } from 'node:path';
import { Desk, lacksElectron } from '../support/app';
import { lcfGame } from '../support/lcf-game';
import { writeMvShell } from '../support/library';
import { writeFiles } from '../support/temp-folder';
import { median, printHeadings, printRow } from './figures';

if (lacksElectron) throw new Error(lacksElectron);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(desk: Desk, count: number): Promise<void> {
  const games = join(desk.home, 'games');
  for (let number = 1; number <= count; number++) {
    const [folder, title] = [join(games, `g${number}`), `Quest ${number}`];
    if (number % 2) writeFiles(folder, lcfGame({ title }));
    else writeMvShell(folder, title, 816);
  }
  const { app, page } = await desk.electron();
  await page.locator('.card').first().waitFor();
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
    const stall = { last: performance.now(), longest: 0 };
    Object.assign(globalThis, { stall });
    setInterval(
      () =>
        ([stall.longest, stall.last] = [Math.max(stall.longest, performance.now() - stall.last), performance.now()]),
      1,
    );
  }, games);
  await page.getByRole('button', { name: 'Add a folder' }).click();
  const addMs = await timed(() => page.getByText(/^Added [\d,]+ games/).waitFor());
  const stallMs = await app.evaluate<number>('stall.longest');

  const openMs = await timed(() => page.reload().then(() => page.locator('.card').first().waitFor()));
  const keyMs = await page.evaluate<number[]>(`(async () => {
    const box = document.querySelector('input[type=search]');
    const times = [];
    for (const value of ['q', 'qu', 'que', 'ques', 'quest', 'quest 1', 'quest 10', 'quest', '']) {
      const start = performance.now();
      Object.assign(box, { value }).dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - start);
    }
    return times;
  })()`);
  printRow(count, ...[addMs, stallMs, openMs, median(keyMs)].map((ms) => ms.toFixed(0)));
}

printHeadings(
  'Games',
  'Adding, ms',
  'Longest stall meanwhile, ms',
  'Opening the library, ms',
  'Search key to frame, ms',
);
for (const count of [100, 1000]) {
  const desk = new Desk();
  await measure(desk, count).finally(() => desk.close());
}
