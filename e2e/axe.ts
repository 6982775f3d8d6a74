// Checks a screen, in both themes, for serious findings by axe and for anything cut off.
import { expect } from '@playwright/test'
import axe from 'axe-core'
import type { App } from './app.ts'

export async function examine({ page }: App, screen: string): Promise<void> {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'], preload: false }))
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target }) => `${id}: ${target}`))
    expect.soft(findings, `${screen}, ${colorScheme}`).toEqual([])
  }
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('.bar, footer, dialog, .covering, [popover]')]
      .filter((bar) => bar.scrollWidth > bar.clientWidth + 1)
      .map((bar) => bar.textContent),
  )
  expect.soft(overflowing, screen).toEqual([])
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen}.png` })
}
