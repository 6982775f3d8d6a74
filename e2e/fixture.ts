import { test as base, expect } from '@playwright/test'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { App } from './app.ts'

export { expect }

/** `launch` starts the app on this test's own library, as often as it likes; `app` is one such, ready to use. */
export const test = base.extend<{ home: string; launch: (...args: string[]) => Promise<App>; app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  home: ({}, use) => use(scratchFolder()),
  async launch({ home }, use) {
    const launched: App[] = []
    await use(async (...args) => launched[launched.push(await App.launch(home, ...args)) - 1])
    for (const app of launched) await app.electron.close()
    expect(launched.flatMap(({ errors }) => errors)).toEqual([])
  },
  async app({ launch }, use) {
    const app = await launch()
    await app.settled()
    await use(app)
  },
})
