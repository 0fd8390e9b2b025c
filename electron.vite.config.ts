import { readdirSync } from 'node:fs';
import { defineConfig } from 'electron-vite';

const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;
const preloads = readdirSync('preload').map((file) => [file.replace(/\.ts$/, ''), `preload/${file}`]);

export default defineConfig({
  main: {
    build: {
      target: 'node18',
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'main/electron/index.ts' }, external: ['electron-builder'], output: commonJs },
    },
  },
  preload: {
    build: {
      target: 'chrome114',
      externalizeDeps: false,
      // A sandboxed preload cannot require another file, so preloads must share no module at run time.
      rolldownOptions: { input: Object.fromEntries(preloads), output: commonJs },
    },
  },
  renderer: {
    root: 'renderer',
    worker: { format: 'es' },
    build: {
      target: ['chrome114', 'safari16', 'firefox115'],
      minify: true,
      // The content security policy allows no data: scripts or fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: { index: 'renderer/index.html' } },
    },
  },
});
