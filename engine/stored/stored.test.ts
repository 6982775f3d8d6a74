// What each release stored must open whole, and look and sound the same, in every later one.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { decode } from '../testing/files.ts'
import { difference, shrink } from '../testing/measures.ts'
import { accountOf, engineBeside } from './testing/account.ts'

const golden = join(import.meta.dirname, 'golden')

describe.each(readdirSync(golden))('%s', (set) => {
  const [files, accounts] = ['files', 'accounts'].map((name) => join(golden, set, name))

  test.each(readdirSync(files))('%s holds and draws what it did', async (name) => {
    const then = JSON.parse(readFileSync(join(accounts, `${name}.json`), 'utf8'))
    const { account, sheet } = await accountOf(files, name)
    expect(account).toMatchObject(then)
    if (then.works.length === 0) return
    const [now, was] = await Promise.all([sheet, join(accounts, `${name}.png`)].map(decode))
    const [a, b] = [now, was].map((image) => shrink(image, 4).data)
    expect(a.filter((value, at) => Math.abs(value - b[at]) > 6)).toHaveLength(0)
    expect(difference(now, was)).toBeLessThan(0.5)
  })

  test('its library is sound, and its projects, run and show all go on', async () => {
    const { ask, close, folder } = engineBeside(files, 'library.db')
    onTestFinished(close)
    expect((await ask('checkLibrary', {})).faults).toEqual([])
    const { projects, shows } = await ask('home', {})
    const runs = []
    for (const { id: project } of projects.filter(({ id }) => id !== shows[0].project)) {
      const { tiles, generation, run } = await ask('openProject', { project })
      const bred = await ask('deal', { project, picks: [tiles[0].work], how: 'breed' })
      expect(bred.generation.number).toBe(generation.number + 1)
      if (run) runs.push(run.id)
    }

    await ask('resumeRun', { run: runs[0] })
    const steps = async () => (await ask('watchRun', { run: runs[0], after: 0 })).steps
    await expect.poll(steps, { timeout: 40_000 }).toHaveLength(4)

    const screens = [{ width: 640, height: 480 }]
    await ask('runShow', { path: join(folder, 'lobby.json'), began: Date.now(), speed: 1, screens })
    expect(await ask('unlock', { pin: '2468' })).toBe('open')
    const { herds } = await ask('showReport', {})
    expect(herds[0].works.some(({ visits }) => visits > 0)).toBe(true)
  })
})
