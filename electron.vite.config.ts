import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

// CommonJS starts sooner than modules do, and a sandboxed preload script can be nothing else.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const

// The licences of the libraries that each bundle holds.
const license = { fileName: 'NOTICES.md' }

export default defineConfig({
  main: {
    build: {
      license,
      rolldownOptions: {
        input: {
          main: 'electron/main.ts',
          engine: 'electron/engine-process.ts',
          worker: 'engine/workers/worker.ts',
          cli: 'engine/cli/main.ts',
        },
        output,
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { preload: 'electron/preload.ts', backstage: 'electron/backstage-preload.ts' },
        output,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          index: 'renderer/index.html',
          backstage: 'renderer/backstage.html',
          gallery: 'renderer/gallery.html',
        },
      },
    },
  },
})
