import { test } from 'vitest';
import { tempFolder } from '../../support/temp-folder';
import { Walk } from '../../walk/walk';

/** `npm run test:walk` runs the long form. */
const [SEEDS, STEPS] = process.env.npm_lifecycle_event === 'test:walk' ? [6, 400] : [1, 200];

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  `every save, and every place that was left, stays within reach through ${STEPS} random steps: seed %i`,
  { timeout: 600_000 },
  async (seed) => {
    const walk = new Walk(tempFolder(), seed);
    await walk.run(STEPS).catch((error: Error) => {
      console.error(`The last steps: ${walk.log.slice(-40).join(' ')}`);
      throw error;
    });
  },
);
