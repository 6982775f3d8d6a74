import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{electron,engine,renderer,scripts}/**/*.test.ts'],
    globalSetup: 'engine/testing/scratch.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Node runs the TypeScript itself, so the tests load the same code as the worker threads do.
    server: { deps: { external: [/engine\/(?!testing\/)(?!.*\.test\.ts)/] } },
  },
})
