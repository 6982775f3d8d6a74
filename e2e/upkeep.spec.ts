import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { backupsOf } from '../engine/library/backups.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { expect, test } from './fixture.ts'
import { killAtRandom } from './kills.ts'

test('nothing that was shown is lost when a process is killed', async () => {
  expect(await killAtRandom(6, 1)).toEqual([])
})

test('the library backs itself up, and when it is damaged that backup is offered', async ({
  app,
  launch,
  home,
}) => {
  const library = join(home, 'library.db')
  const founders = await app.works()
  await expect.poll(() => backupsOf(library), { timeout: 60_000 }).toHaveLength(1)
  const elsewhere = join(scratchFolder(), 'copy.db')
  await app.electron.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
    elsewhere,
  )
  await app.page.keyboard.press('Control+Shift+B')
  await app.page.getByText(`Saved ${elsewhere}`).waitFor()
  await app.electron.close()

  const damaged = readFileSync(library).fill(7, 0, 2000)
  writeFileSync(library, damaged)
  const again = await launch()
  await expect(again.page.getByRole('dialog', { name: 'The library is damaged' })).toBeVisible()
  await again.button('Restore').click()
  await again.button('Continue').click()
  expect(await again.works()).toEqual(founders)
  const aside = readdirSync(home).find((name) => /set-aside.*db$/.test(name))
  expect(readFileSync(join(home, aside)).equals(damaged)).toBe(true)
})
