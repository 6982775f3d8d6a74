import { afterAll, expect, test } from 'vitest'
import { safeLoopSeconds } from '../phenotype/flashing.ts'
import { changedShare } from '../phenotype/glance.ts'
import { NO_WISHES } from '../species/contract.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { difference, isWasted, shrink } from '../testing/measures.ts'
import { Rig } from '../testing/rig.ts'

const rig = new Rig()
afterAll(() => rig.close())

const soundOf = (genome) => ({ ...develop({ species: 'music', genome }), colours: null, mood: null })
const genomes = (brood) => brood.map(({ genome }) => genome)

test('a brood does not depend on the number of threads', async () => {
  const [one, three] = [new Rig(1), new Rig(3)]
  const parents = genomes(await one.breed('expression', 1, { count: 2 }))
  const broods = await Promise.all([one, three].map((each) => each.breed('expression', 2, { parents })))
  await Promise.all([one.close(), three.close()])
  expect(broods[0]).toEqual(broods[1])
  expect(broods[0].some((child) => child.parents.length === 2)).toBe(true)
})

test.each(allSpecies.map(({ id }) => id))(
  '%s children resemble their parent, and none is a copy',
  async (species) => {
    const founders = await rig.breed(species, 3)
    const [nearer, wasted] = [[], []]
    for (const [at, parent] of founders.entries()) {
      const stranger = founders[(at + 5) % 12]
      for (const { preview, genome } of await rig.breed(species, at, {
        parents: [parent.genome],
        count: 11,
      })) {
        const from = (other) => difference(shrink(preview, 4), shrink(other.preview, 4))
        nearer.push(from(parent) < from(stranger))
        wasted.push(isWasted(await rig.draw(species, genome, 128)))
        // A new timbre is plain to the ear, and barely shows on a piano roll.
        if (speciesById(species).kind === 'score') expect(soundOf(genome)).not.toEqual(soundOf(parent.genome))
        else expect(changedShare(preview, parent.preview)).toBeGreaterThan(0.01)
      }
    }
    expect(nearer.filter(Boolean).length / nearer.length).toBeGreaterThan(0.9)
    expect(wasted.filter(Boolean).length / wasted.length).toBeLessThanOrEqual(0.02)
  },
)

test('even a blank parent gets a full brood worth seeing', async () => {
  const brood = await rig.breed('expression', 1, { parents: [{ tree: 0.5, palette: null }] })
  expect(brood).toHaveLength(12)
  expect(brood.filter(({ glance }) => glance.structure > 0.01).length).toBeGreaterThan(9)
})

test.each(['expression', 'program', 'cppn'])(
  'moving %s works move, safely, and their motion can vary alone',
  async (species) => {
    const wishes = { ...NO_WISHES, animated: true }
    const founders = await rig.breed(species, 4, { wishes })
    for (const { genome, preview, later } of founders) {
      expect(changedShare(preview, later)).toBeGreaterThan(0.03)
      expect(safeLoopSeconds(develop({ species, genome }), { aspect: 1 })).toBe(12)
    }
    const [parent] = founders
    for (const { preview, later } of await rig.breed(species, 5, {
      wishes,
      parents: [parent.genome],
      vary: 'motion',
      count: 6,
    })) {
      expect(difference(preview, parent.preview)).toBeLessThan(1)
      expect(changedShare(later, parent.later)).toBeGreaterThan(0.02)
    }
  },
)
