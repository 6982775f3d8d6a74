import { expect, test } from 'vitest'
import { migrate, versionOf } from './specimen.ts'

test('a stored genome takes just the migrations after its version, and a newer one is refused', () => {
  const species = { migrations: [(genome) => `${genome} two`, (genome) => `${genome} three`] }
  expect(versionOf(species)).toBe(3)
  expect([1, 2, 3].map((version) => migrate(species, 'g', version))).toEqual(['g two three', 'g three', 'g'])
  expect(() => migrate(species, 'g', 4)).toThrow('newer version')
})
