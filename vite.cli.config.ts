import { defineConfig } from 'vite';

// The `koma` command runs in plain Node, so it is bundled apart from the Electron app.
export default defineConfig({
  ssr: { noExternal: true, external: ['electron', 'electron-builder'] },
  build: {
    ssr: true,
    target: 'node18',
    outDir: 'out/cli',
    rolldownOptions: {
      input: { koma: 'main/cli/index.ts' },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});
