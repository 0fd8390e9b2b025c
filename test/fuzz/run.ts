// The long form: `npm run fuzz [-- NAME-PATTERN [COUNT [FIRST-SEED]]]`.
import { fuzz } from './harness';
import { TARGETS } from './targets';

const [pattern = '', count = 100_000, first = 0] = process.argv.slice(2);
for (const [name, target] of Object.entries(TARGETS).filter(([key]) => new RegExp(pattern, 'i').test(key))) {
  const { accepted, refused, failures, slowestMs } = fuzz(target(), Number(count), Number(first));
  const figures = `${accepted} accepted, ${refused} refused, ${failures.length} failed, slowest ${Math.ceil(slowestMs)} ms`;
  console.log([name.padEnd(26) + figures, ...failures].join('\n'));
  if (failures.length > 0) process.exitCode = 1;
}
console.log(`Peak memory: ${Math.ceil(process.resourceUsage().maxRSS / 1024)} MiB`);
