// `koma serve samples/flappy` under load: `npm run bench:serve [-- RUNS...]`. The server is one process with one
// game thread; all the clients share this one. Each flaps twice a second, and starts again when it crashes.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Button } from '../../engines/rm2k/state/input';
import { firstMatch, KOMA } from '../support/app';
import { writeRunawayGame } from '../support/runaway-game';
import { ServeClient } from '../support/serve-client';

const RATE = 30;
const WARM_UP_MS = 3000;
const MEASURE_MS = 8000;
const CLOCK_TICKS_PER_SECOND = 100;

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** Processor seconds of all its threads, and resident megabytes. Linux only; elsewhere NaN. */
function usageOf(pid: number) {
  if (process.platform !== 'linux') return { seconds: NaN, megabytes: NaN };
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
  return { seconds: (fields[11] + fields[12]) / CLOCK_TICKS_PER_SECOND, megabytes: fields[21] / 256 };
}

/** A flap's sound is queued with the frame that shows it, so the next picture after it ends the delay. */
function play(client: ServeClient, delays: number[]) {
  let pressedAt = 0;
  let flapped = false;
  client.socket.on('message', (data, isBinary) => {
    if (isBinary && flapped) delays.push(performance.now() - pressedAt);
    flapped = !isBinary && String(data).includes('"Flap"');
  });
  return setInterval(
    () => {
      pressedAt = performance.now();
      client.hold(Button.confirm);
      client.hold(0);
    },
    450 + Math.random() * 150,
  );
}

async function measure(runs: number) {
  const server = spawn(process.execPath, [
    KOMA,
    'serve',
    'samples/flappy',
    '--rate',
    `${RATE}`,
    '--max-runs',
    `${runs}`,
  ]);
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  const url = await firstMatch(server.stdout, /http:\S+/);
  const delays: number[] = [];
  const clients: ServeClient[] = [];
  for (let i = 0; i < runs; i++) clients.push(new ServeClient(url));
  await Promise.all(clients.map((client) => client.until(() => client.pictures > 0)));
  const timers = clients.map((client) => play(client, delays));
  await sleep(WARM_UP_MS);

  const before = usageOf(server.pid!);
  const bytes = () => clients.reduce((sum, client) => sum + client.bytes, 0);
  const bytesBefore = bytes();
  delays.length = 0;
  log = '';
  await sleep(MEASURE_MS);
  const after = usageOf(server.pid!);
  const seconds = MEASURE_MS / 1000;
  const lateRounds = [...log.matchAll(/Overrun.*?(?:worst of (\d+) late|Runs:)/g)].reduce(
    (sum, [, count = 1]) => sum + Number(count),
    0,
  );
  const result = {
    runs,
    'late rounds': `${lateRounds} of ${RATE * seconds}`,
    'core used, %': Math.round(((after.seconds - before.seconds) / seconds) * 100),
    'memory, MB': Math.round(after.megabytes),
    'bytes/s a client': Math.round((bytes() - bytesBefore) / runs / seconds),
    'key to frame, median ms': Math.round(percentile(delays, 0.5)),
    '95th percentile': Math.round(percentile(delays, 0.95)),
  };
  timers.forEach(clearInterval);
  server.kill();
  await Promise.all(clients.map(({ closed }) => closed));
  return result;
}

/** The pictures that one player gets while another's game does, or does not, run away. */
async function besideRunaway(runsAway: boolean) {
  const folder = mkdtempSync(join(tmpdir(), 'koma-bench-'));
  const server = spawn(process.execPath, [KOMA, 'serve', writeRunawayGame(folder), '--rate', `${RATE}`]);
  const url = await firstMatch(server.stdout, /http:\S+/);
  const [player, other] = [new ServeClient(url), new ServeClient(url)];
  await sleep(WARM_UP_MS);
  for (const buttons of [Button.confirm, 0]) for (const client of [player, other]) client.hold(buttons);
  await sleep(WARM_UP_MS);
  const times = [performance.now()];
  player.socket.on('message', (_, isBinary) => isBinary && times.push(performance.now()));
  if (runsAway) other.hold(Button.cancel);
  await sleep(MEASURE_MS / 2);
  server.kill();
  await Promise.all([player.closed, other.closed]);
  rmSync(folder, { recursive: true });
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return {
    'the other game': runsAway ? 'runs away' : 'is idle',
    pictures: `${gaps.length} of ${(RATE * MEASURE_MS) / 2000}`,
    'longest gap, ms': Math.round(Math.max(...gaps)),
  };
}

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 200, 400];
const results = [];
for (const runs of counts) results.push(await measure(runs));
console.table(results);
console.table([await besideRunaway(false), await besideRunaway(true)]);
