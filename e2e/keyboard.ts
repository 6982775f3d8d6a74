// Walks a screen with Tab, as someone with no pointer would.
import { expect } from '@playwright/test'
import type { App } from './app.ts'

/** The arrows move among these, so Tab stops at only one of each. */
const GROUPS = '[role=radiogroup], .tiles, .cells, [aria-label=Ancestors]'
const CONTROLS = 'button, input, select, textarea, summary, [tabindex="0"]'
const MOST_STOPS = 200

/** Runs in the page. `look` notes where the focus is, and says whether it has been everywhere that it will go. */
function watch([groups, controls]: string[]): { look(): boolean; faults(): string[] } {
  const top = ['dialog[open]', '[popover=auto]:popover-open', '.covering', 'body']
    .map((selector) => [...document.querySelectorAll(selector)].at(-1))
    .find(Boolean)!
  const nameOf = (each: Element): string => each.ariaLabel ?? (each.textContent.trim() || each.outerHTML)
  const unreached = new Set(
    [...top.querySelectorAll(controls)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches(':disabled'))
      .map((each) => each.closest(groups) ?? each),
  )
  const [seen, faults] = [new Set<Element>(), [] as string[]]

  function look(): boolean {
    const focused = document.activeElement!
    if (focused === document.body) return false
    if (seen.has(focused)) return true
    seen.add(focused)
    unreached.delete(focused.closest(groups) ?? focused)
    const { x, y, width, height } = focused.getBoundingClientRect()
    const { outlineStyle, outlineWidth } = getComputedStyle(focused)
    if (!focused.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`out of sight: ${nameOf(focused)}`)
    if (outlineStyle === 'none' || parseFloat(outlineWidth) < 2) faults.push(`no ring: ${nameOf(focused)}`)
    // Going on would close a popover.
    return top.matches('[popover]') && unreached.size === 0
  }
  return { look, faults: () => [...faults, ...[...unreached].map((each) => `not reached: ${nameOf(each)}`)] }
}

/** Tab must reach every control of whatever is on top and nothing beneath it, each in sight and with a ring. */
export async function walk({ page }: App, screen: string): Promise<void> {
  const watcher = await page.evaluateHandle(watch, [GROUPS, CONTROLS])
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await page.keyboard.press('Tab')
    if (await watcher.evaluate(({ look }) => look())) break
  }
  expect.soft(await watcher.evaluate(({ faults }) => faults()), screen).toEqual([])
}
