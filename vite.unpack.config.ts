import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

/** 7-Zip is under the LGPL, so it stays unchanged in files that a user can replace, beside its licences. */
const SEVEN_ZIP = {
  '7zz.cjs': '7zz.umd.js',
  '7zz.wasm': '7zz.wasm',
  '7-Zip-licence.txt': 'License.txt',
  'unRAR-licence.txt': 'unRarLicense.txt',
};

// The thread that unpacks archives, for both the window and the `koma` command.
export default defineConfig({
  ssr: { noExternal: true },
  plugins: [
    {
      name: 'seven-zip',
      writeBundle({ dir = '' }) {
        for (const [name, source] of Object.entries(SEVEN_ZIP)) {
          copyFileSync(join('node_modules/7z-wasm', source), join(dir, name));
        }
      },
    },
  ],
  build: {
    ssr: 'main/unpack/worker.ts',
    target: 'node18',
    outDir: 'out/unpack',
    rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
});
