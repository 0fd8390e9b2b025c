import { defineConfig } from 'vite';
import { bundledNotices } from './scripts/notices.ts';

// An installed Koma has its libraries only in bundled form, so their licences are gathered while they are at hand.
export default defineConfig({
  plugins: [
    {
      name: 'notices',
      generateBundle(_options, bundle) {
        // Vite needs an input, and only the text is wanted.
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: 'asset', fileName: 'notices.txt', source: bundledNotices() });
      },
    },
  ],
  build: { ssr: 'package.json', outDir: 'out/notices' },
});
