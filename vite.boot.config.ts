import { defineConfig } from 'vite';

// Apart from the app's bundle, which it loads, so that they share no code.
export default defineConfig({
  build: {
    ssr: 'main/electron/boot.ts',
    target: 'node18',
    outDir: 'out/main',
    emptyOutDir: false,
    rolldownOptions: { external: ['electron'], output: { format: 'cjs', entryFileNames: 'index.cjs' } },
  },
});
