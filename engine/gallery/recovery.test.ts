import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { backUp } from '../library/backups.ts'
import { testEngine } from '../testing/library.ts'
import { recover, recoveryNotes, tellsOfDamage } from './recovery.ts'

const RUBBISH = 'Not what it was. '.repeat(500)

test('a damaged library gives way to its last sound backup, and a sound one to none', async () => {
  const { ask, close, path } = testEngine()
  await ask('newProject', { species: 'cppn', settings: { tiles: 4 } })
  const [sound, spoilt] = [2, 1].map((hours) => backUp(path, Date.now() - hours * 3_600_000))
  expect([await recover(ask), recoveryNotes(path)]).toEqual([undefined, []])
  await close()

  for (const file of [path, spoilt]) writeFileSync(file, RUBBISH)
  const next = testEngine(path)
  expect(await next.ask('resume', {}).catch(tellsOfDamage)).toBe(true)
  const [, aside, backup] = (await recover(next.ask)).match(/is now (.*); the backup (.*) has/)
  expect([readFileSync(aside, 'utf8'), backup]).toEqual([RUBBISH, sound])
  expect(await next.ask('checkLibrary', {})).toMatchObject({ ok: true, works: 4 })
  expect(recoveryNotes(path)).toEqual([expect.stringContaining('restored from a backup')])
  await next.close()
})
