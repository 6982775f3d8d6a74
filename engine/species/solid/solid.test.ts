import { join } from 'node:path'
import { expect, test } from 'vitest'
import { trace } from '../../field/graph.ts'
import { sub } from '../../field/math/basic.ts'
import { lengthOf } from '../../field/math/space.ts'
import { boundsOf, volumeOf } from '../../phenotype/mesh/surface.ts'
import { conforms } from '../../testing/conformance.ts'
import { digestOf, golden } from '../../testing/golden.ts'
import { meshField } from './develop.ts'
import { solid } from './index.ts'
import { bodies, steps, symmetries } from './steps.ts'

conforms(solid, import.meta.dirname)

const dials = [0.3, 0.6, 0.8]
const stepsOf = (...names) => names.map((name) => ({ name, dials, seed: 7 }))
const plain = {
  body: 'egg',
  dials,
  steps: stepsOf('lumps'),
  symmetry: 'none',
  order: 5,
  rise: 0.4,
  finish: 'glaze',
  polish: 0.5,
  palette: null,
}

test('a sphere meshes to its true size and volume', () => {
  const { surface } = meshField(trace(3, (x, y, z) => [sub(lengthOf([x, y, z]), 0.8)]))
  expect(boundsOf(surface).radius).toBeCloseTo(0.8, 2)
  expect(volumeOf(surface) / ((4 / 3) * Math.PI * 0.8 ** 3)).toBeCloseTo(1, 2)
})

test('a mirrored solid is the same on both sides, with normals that point out', () => {
  const { positions, normals } = solid.develop({ ...plain, symmetry: 'mirror' })
  const moment = (power) =>
    positions.reduce((sum, part, at) => (at % 3 ? sum : sum + part ** power), 0) / positions.length
  expect(Math.abs(moment(3))).toBeLessThan(1e-3 * moment(2))
  expect(
    positions.reduce((sum, part, at) => sum + part * normals[at], 0) / (positions.length / 3),
  ).toBeGreaterThan(0.5)
})

test('every body, step and symmetry makes its own solid, just as it always has', () => {
  const genomes = Object.fromEntries([
    ...Object.keys(bodies).map((body) => [
      `body ${body}`,
      { ...plain, body, steps: stepsOf('bands', 'bend') },
    ]),
    ...Object.keys(steps).map((name) => [`step ${name}`, { ...plain, steps: stepsOf('flutes', name) }]),
    ...Object.keys(symmetries).map((symmetry) => [`symmetry ${symmetry}`, { ...plain, symmetry }]),
  ])
  const digest = (name) => digestOf(solid.develop(genomes[name]))
  const stored = golden(join(import.meta.dirname, 'golden/parts.json'), Object.keys(genomes), digest)
  expect(new Set(Object.values(stored)).size).toBe(Object.keys(genomes).length)
  for (const name in stored) expect(digest(name), name).toBe(stored[name])
})
