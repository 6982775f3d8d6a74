import { afterAll, expect, test } from 'vitest'
import { join } from 'node:path'
import { Database } from '../library/database.ts'
import { decode, fileWith, photograph } from '../testing/files.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { inspectPhoto } from './photo-parts.ts'
import { HOSTILE_PARCELS, soundParcels } from './testing/hostile-parcels.ts'
import { filling, HOSTILE, textChunk } from './testing/hostile.ts'
import { readAny } from './testing/read-any.ts'

const db = new Database(join(scratchFolder(), 'library.db'))
afterAll(() => db.close())

const rowCount = () =>
  ['projects', 'works', 'generations', 'photos', 'shows'].flatMap((table) => db.all(`SELECT 1 FROM ${table}`))
    .length

test.each(Object.values({ ...HOSTILE, ...HOSTILE_PARCELS }).flat())(
  '%s is refused with its cause, and leaves nothing behind',
  async (name, make, cause) => {
    const before = rowCount()
    await expect(readAny(db, fileWith(name, await make(filling(3))))).rejects.toThrow(cause)
    expect(rowCount()).toBe(before)
  },
)

test('the parcels that were tampered with are sound to begin with', async () => {
  for (const [kind, bytes] of Object.entries(await soundParcels()))
    await readAny(db, fileWith(`a.${kind}`, bytes))
  expect(db.column('SELECT genome FROM works').map((genome) => JSON.parse(genome).tree)).toEqual(['x', 'y'])
})

test('a picture’s text never reaches the decoder, and its pixels do', async () => {
  const png = photograph('png')
  const wordy = Buffer.concat([png.subarray(0, 33), textChunk('zTXt'), textChunk('iTXt'), png.subarray(33)])
  const given = Buffer.concat(inspectPhoto(wordy).parts)
  expect(given.toString('latin1')).not.toMatch(/zTXt|iTXt/)
  expect(await decode(given)).toEqual(await decode(png))
})
