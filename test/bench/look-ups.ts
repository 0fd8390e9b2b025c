// npm run bench:look-ups
// What a game pays for fs.existsSync and fs.statSync in each host, beside a call that has to go to the host.
import { join } from 'node:path';
import { Desk } from '../support/app';
import { komaSays } from '../support/command';
import { makeGuestGame } from '../support/guest-games';
import { browserGuest, electronGuest, until, type GuestView } from '../support/guest-view';
import { listenAsFileHost } from '../support/web-host';
import { printHeadings, printRow } from './figures';

const PICTURES = 2000;
const PER_TASK = 8;

/** In tasks of their own, as on a game's ticks, and never the same file twice. */
const meanMs = (tasks: number, call: string) => `(async () => {
  const fs = require('fs');
  let [total, n] = [0, 0];
  for (let task = 0; task < ${tasks}; task++) {
    await new Promise((done) => setTimeout(done));
    const start = performance.now();
    for (let count = 0; count < ${PER_TASK}; count++, n++) ${call};
    total += performance.now() - start;
  }
  return total / n;
})()`;

async function measure(host: string, guest: GuestView): Promise<void> {
  await until(guest, 'counts.ticks > 0');
  await guest.run('void koma.hold(true)');
  const figures = [
    PER_TASK * (await guest.run<number>(meanMs(1, "fs.existsSync('img/pictures/0.png')"))),
    await guest.run<number>(meanMs(PICTURES / PER_TASK, "fs.existsSync('img/pictures/' + n + '.png')")),
    await guest.run<number>(meanMs(PICTURES / PER_TASK, "fs.existsSync('img/pictures/no' + n + '.png')")),
    await guest.run<number>(meanMs(PICTURES / PER_TASK, "fs.statSync('img/pictures/' + n + '.png')")),
    await guest.run<number>(meanMs(10, "fs.readFileSync('img/pictures/' + n + '.png')")),
  ];
  printRow(host, ...figures.map((ms) => ms.toPrecision(2)));
}

const desk = new Desk();
const site = join(desk.home, 'site');
const web = await listenAsFileHost(site);
try {
  const files = Object.fromEntries(Array.from({ length: PICTURES }, (_, n) => [`img/pictures/${n}.png`, `${n}`]));
  const game = makeGuestGame(join(desk.home, 'game'), { engine: 'mv', files });
  printHeadings(
    'Host',
    'First in the folder, ms',
    'A file that exists',
    'One that does not',
    'statSync',
    'Reading a tiny file',
  );
  const { app } = await desk.electron([game]);
  await measure('The window', electronGuest(app));
  await app.close();
  const { page } = await desk.browser([game]);
  await measure('--browser', browserGuest(page));
  await komaSays('package', game, '--target', 'web', '--out', site);
  await page.goto(web.url);
  await measure('A web build', browserGuest(page));
} finally {
  web.close();
  await desk.close();
}
