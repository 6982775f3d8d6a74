import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileWith, midiFile, waltz } from '../engine/testing/files.ts'
import { notesIn, shareHeard } from '../engine/testing/sound.ts'
import { listen, liveNodes, openEars } from './ears.ts'
import { expect, test } from './fixture.ts'

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)

/** A lead is louder than this. Chords and their reverb, which hold most notes of the key, are mostly not. */
const LEAD_LEVEL = 0.02

/** The best share of some looping notes that a stretch of sound holds, wherever in the loop it began. */
function bestShare(samples, notes, loop) {
  const seconds = samples.length / 48_000
  const shares = Array.from({ length: Math.ceil(loop / 0.06) }, (_, step) => {
    const moved = notes.map((note) => ({ ...note, start: (note.start + step * 0.06) % loop }))
    return shareHeard(
      samples,
      moved.filter(({ start }) => start < seconds - 0.3),
      LEAD_LEVEL,
    )
  })
  return Math.max(...shares)
}

test('the window plays the piece under the pointer, and only that one', async ({ app, home }) => {
  const { page } = app
  await openEars(page)
  await page.keyboard.press('Control+N')
  await page.getByRole('button', { name: 'Loops' }).click()
  await page.getByLabel('Tempo').fill('96')
  await page.getByLabel('Key').selectOption('D minor')
  await page.getByLabel('Metre').selectOption('4/4')
  await page.getByLabel('Length').selectOption('4 bars')
  await page.getByLabel('Drums').click()
  await app.button('Start').click()
  await expect(page.getByText('D minor · 96 BPM · 4/4')).toHaveCount(12)

  const leads = []
  for (const place of [2, 7]) {
    await app.tiles.nth(place).focus()
    const tracks = notesIn(readFileSync(await app.exportAs(join(home, `${place}.mid`), {}, 'MIDI')))
    expect(Object.keys(tracks)).toEqual(['Lead', 'Harmony', 'Bass'])
    leads.push(tracks.Lead)
  }
  await app.tiles.nth(2).hover()
  expect(await page.evaluate(() => ears.context)).toBeUndefined()

  await app.button('Play').click()
  for (const [at, place] of [2, 7].entries()) {
    await app.tiles.nth(place).hover()
    await expect(page.locator('.tile').nth(place).locator('.head')).toBeVisible()
    await expect(page.locator('.head')).toHaveCount(1)
    const sound = await listen(page, 10)
    expect(bestShare(sound, leads[at], 10)).toBeGreaterThan(0.85)
    expect(bestShare(sound, leads[1 - at], 10)).toBeLessThan(0.6)
    expect(peakOf(sound)).toBeLessThan(0.8)
  }

  await app.button('Mute').click()
  await listen(page, 1)
  expect(peakOf(await listen(page, 0.5))).toBeLessThan(1e-4)
})

test('the place in the loop carries over, all play in turn, and nodes do not pile up', async ({ app }) => {
  const { page } = app
  await openEars(page)
  await app.newProject('Loops')
  await page.keyboard.press('a')
  await expect(page.locator('.tile').nth(1).locator('.head')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(app.tiles.nth(1)).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('ArrowRight')
  const head = page.locator('.tile').nth(2).locator('.head')
  await expect(head).toHaveAttribute('style', /translate/)
  expect(await head.evaluate(({ style }) => parseFloat(style.translate))).toBeGreaterThan(30)
  await expect(app.button('Play all in turn')).toHaveAttribute('aria-pressed', 'false')

  for (let hover = 0; hover < 60; hover++) await app.tiles.nth(hover % 12).hover()
  await page.waitForTimeout(1000)
  // Each audition makes some fifty.
  await expect.poll(() => liveNodes(page)).toBeLessThan(600)
  await app.breed()
  await expect(page.locator('.head')).toHaveCount(1)
  await page.keyboard.press('p')
  await expect.poll(() => page.evaluate(() => ears.context.state)).toBe('suspended')
})

test('a dropped tune offers its tracks, can be locked, and exports with its mutes', async ({ app, home }) => {
  const { page } = app
  const lower = waltz.map(([at, length, pitch]) => [at, length, pitch - 24])
  await app.drop(fileWith('Waltz.mid', midiFile([lower, waltz])))
  const source = page.getByLabel('The melody comes from')
  await expect(source).toHaveValue('2')
  await source.selectOption('1')
  await page.getByLabel('Keep the melody').check()
  await app.settled()
  await app.breed(5)
  await app.tiles.nth(3).hover()
  await page.keyboard.press('l')
  await app.button('Solo lead').click()
  await expect(app.button('Mute bass')).toHaveAttribute('aria-pressed', 'true')
  const tracks = notesIn(readFileSync(await app.exportAs(join(home, 'solo.mid'), {}, 'MIDI')))
  expect(Object.keys(tracks)).toEqual(['Lead'])
  expect(tracks.Lead.map(({ pitch }) => pitch)).toEqual(lower.map(([, , pitch]) => pitch))

  await app.exportAs(join(home, 'solo.wav'), {}, 'WAV')
  expect(readFileSync(join(home, 'solo.wav')).length).toBeGreaterThan(6 * 48_000 * 5)
})
