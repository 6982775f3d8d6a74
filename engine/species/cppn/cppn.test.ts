import { expect, test } from 'vitest'
import { conforms } from '../../testing/conformance.ts'
import { picture } from '../../testing/golden.ts'
import { conceive } from '../conceive.ts'
import { NO_WISHES } from '../contract.ts'
import { cppn } from './index.ts'
import { linkKey } from './network.ts'

conforms(cppn, import.meta.dirname)

const child = (seed, parents, vary = null) =>
  conceive(cppn, { parents, strength: 0.5, vary, wishes: NO_WISHES }, seed)

test('networks grow in complexity', () => {
  const founder = child(1, []).genome
  let genome = founder
  for (let seed = 0; seed < 100; seed++) genome = child(seed, [genome]).genome
  expect(genome.nodes.length).toBeGreaterThan(founder.nodes.length + 5)
})

test('colour outputs vary without moving brightness', () => {
  const brightness = (genome) => {
    const { data } = picture(cppn.develop({ ...genome, palette: null }))
    return Array.from({ length: data.length / 4 }, (_, at) => Math.max(...data.slice(4 * at, 4 * at + 3)))
  }
  const founder = child(2, []).genome
  let genome = founder
  for (let seed = 0; seed < 40; seed++) genome = child(seed, [genome], 'colour').genome
  expect(genome.links).not.toEqual(founder.links)
  expect(brightness(genome)).toEqual(brightness(founder))
})

test('crossover lines up links that share a history', () => {
  const first = child(3, []).genome
  const second = { ...first, links: first.links.map((link) => ({ ...link, weight: 2.5 })).reverse() }
  const crosses = Array.from({ length: 20 }, (_, seed) => child(seed, [first, second])).filter(
    ({ variation }) => variation === 'aligned cross',
  )
  expect(crosses.length).toBeGreaterThan(0)
  for (const { genome } of crosses) {
    expect(genome.links.map(linkKey)).toEqual(first.links.map(linkKey))
    const sources = genome.links.map(({ weight }, at) =>
      weight === first.links[at].weight ? 'first' : weight === 2.5 ? 'second' : 'neither',
    )
    expect(new Set(sources)).toEqual(new Set(['first', 'second']))
  }
})
