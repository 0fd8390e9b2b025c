// `npm start [-- GAME]`: the koma command as typed in the caller's folder, with the sample village if no game is named.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(process.env.INIT_CWD ?? '.');
process.env.KOMA_DEFAULT_GAME = join(root, 'samples', 'village');
await import('../out/cli/koma.cjs');
