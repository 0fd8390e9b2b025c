import { defineConfig } from 'vite';

// One classic script, because it must have run before the first script of an MV or MZ game's page.
export default defineConfig({
  build: {
    target: ['chrome114', 'safari16', 'firefox115'],
    outDir: 'out/guest',
    lib: {
      entry: 'renderer/runtimes/mvmz/page/index.ts',
      formats: ['iife'],
      name: 'koma',
      fileName: () => 'runtime.js',
    },
  },
});
