// The pages of the manual whose commands need a display. scripts/docs.test.ts runs the others.
import { globSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect, test, type Browser } from '@playwright/test'
import { commandsIn, isShow, needsDisplay, PAGES, Reader } from '../scripts/testing/manual.ts'

/** A show does not end by itself, so it is stopped once it has a work on screen. */
async function watch(reader: Reader, line: string) {
  const portFiles = () => globSync(join(reader.home, '**/DevToolsActivePort'))
  portFiles().forEach((path) => rmSync(path))
  const shell = await reader.start(`${line} --remote-debugging-port=0`)
  const stop = () => shell.exitCode === null && process.kill(-shell.pid!, 'SIGKILL')
  process.once('exit', stop)
  let browser: Browser | undefined
  try {
    const port = () => portFiles().map((path) => readFileSync(path, 'utf8').match(/^\d+(?=\n)/)?.[0])[0]
    await expect.poll(port, { message: line, timeout: 60_000 }).toBeDefined()
    browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.locator('[data-showing]').first().waitFor({ state: 'attached', timeout: 60_000 })
  } finally {
    process.off('exit', stop)
    stop()
  }
  await expect.poll(() => browser.isConnected()).toBe(false)
}

for (const page of PAGES.filter((each) => commandsIn(each).some(needsDisplay)))
  test(`the commands in ${page} work`, async () => {
    test.skip(process.platform !== 'linux')
    test.slow()
    const reader = new Reader()
    for (const line of commandsIn(page)) await (isShow(line) ? watch(reader, line) : reader.run(line))
  })
