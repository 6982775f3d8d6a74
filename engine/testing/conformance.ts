// What every species must do. A species' test calls `conforms(species, import.meta.dirname)`.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { serialize } from 'node:v8'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { readCultivar, writeCultivar } from '../formats/cultivar.ts'
import { Database } from '../library/database.ts'
import { addProject } from '../library/projects.ts'
import { addWork, getWork } from '../library/works.ts'
import { BREEDING_BUDGET, costOf, moves, photosOf } from '../phenotype/draw.ts'
import { changedShare } from '../phenotype/glance.ts'
import { TRIANGLE_BUDGET } from '../phenotype/mesh/dress.ts'
import { WHOLE, type Mesh } from '../phenotype/types.ts'
import { conceive } from '../species/conceive.ts'
import { NO_WISHES, type Species, type Wishes } from '../species/contract.ts'
import { genesOf, withGenes } from '../species/genes.ts'
import { morph } from '../species/morph.ts'
import { admit, migrate, versionOf } from '../species/specimen.ts'
import { draftProject } from '../studio/settings.ts'
import { digestOf, golden, PHOTO_ID, picture } from './golden.ts'
import { difference } from './measures.ts'
import { scratchFolder } from './scratch.ts'

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

function expectSoundMesh({ positions, normals, colours, indices }: Mesh): void {
  expect(indices.length).toBeGreaterThan(0)
  expect(indices.length / 3).toBeLessThanOrEqual(TRIANGLE_BUDGET)
  expect([positions, normals, colours].every((values) => values.every(Number.isFinite))).toBe(true)
  // In closed shells, every edge is run once in each direction.
  const edges = (step: number) =>
    Float64Array.from(
      indices,
      (_, at) => indices[at] * 2 ** 24 + indices[at - (at % 3) + ((at + step) % 3)],
    ).sort()
  expect(Buffer.from(edges(1).buffer).equals(Buffer.from(edges(2).buffer))).toBe(true)
}

export function conforms(species: Species, folder: string): void {
  const canMove = species.variations.some(({ aspect }) => aspect === 'motion')
  const everything: Wishes = {
    ...NO_WISHES,
    animated: canMove,
    photos: species.takesPhotos ? [PHOTO_ID] : [],
  }
  const child = (seed: number, parents: unknown[], changes = {}) =>
    conceive(species, { parents, strength: 0.5, vary: null, wishes: NO_WISHES, ...changes }, seed)
  const founder = (seed: number, wishes = NO_WISHES) => frozen(child(seed, [], { wishes }).genome)

  /** Wild breeding with no selection at all, crossing now and then with a stranger. */
  function* line(seed: number, length: number, wishes = NO_WISHES) {
    let genome = founder(seed, wishes)
    for (let step = 1; step <= length; step++) {
      const parents = step % 4 ? [genome] : [genome, founder(seed + step, wishes)]
      const born = child(seed * 1000 + step, parents, { strength: 1, wishes })
      yield born
      genome = frozen(born.genome)
    }
  }
  const descendant = (seed: number, wishes = NO_WISHES) => [...line(seed, 12, wishes)].at(-1)!.genome

  describe(`${species.id} conforms`, () => {
    test('every variation applies, leaves its parents alone and gives a valid genome', () => {
      const random = new Random(1)
      const pool = [1, 2, 3, 4, 5, 6].flatMap((seed) => [founder(seed), descendant(seed, everything)])
      const plain = pool.map((genome) => frozen(species.palette.with(genome, null)))
      pool.push(
        ...plain,
        ...plain.map((genome, seed) => frozen(child(seed, [genome], { vary: 'colour' }).genome)),
      )
      for (const variation of species.variations) {
        const made = Array.from({ length: 120 }, () =>
          variation.apply(random, random.next(), random.pick(pool), random.pick(pool)),
        )
        const children = made.filter((genome) => genome !== undefined)
        expect(children.length, variation.name).toBeGreaterThan(0)
        for (const genome of children)
          expect(admit(species.id, genome).genome, variation.name).toEqual(genome)
      }
    })

    test('long chains stay valid and within bounds', () => {
      for (const [seed, wishes] of [
        [1, NO_WISHES],
        [2, NO_WISHES],
        [3, everything],
      ] as const) {
        for (const { genome, phenotype } of line(seed, species.kind === 'mesh' ? 100 : 250, wishes)) {
          expect(admit(species.id, genome).genome).toEqual(genome)
          expect(costOf(phenotype)).toBeLessThan(BREEDING_BUDGET * 1.5)
          if (phenotype.kind === 'mesh') expectSoundMesh(phenotype)
          expect(JSON.stringify(genome).length).toBeLessThan(40_000)
        }
      }
    })

    test('a seed always gives the same work, and another seed gives another', () => {
      expect(descendant(5)).toEqual(descendant(5))
      expect(descendant(5)).not.toEqual(descendant(6))
      expect(picture(species.develop(descendant(5)))).toEqual(picture(species.develop(descendant(5))))
    })

    test('works survive the library and a file', () => {
      const db = new Database(join(scratchFolder(), 'library.db'))
      const project = addProject(db, draftProject('Test', species.id, {}))
      for (const { genome } of line(7, 30)) {
        const id = addWork(db, project, { species: species.id, genome, parents: [], variation: 'test' })
        expect(getWork(db, id).genome).toEqual(genome)
        const piece = { species: species.id, genome, title: 'A "title"', aspect: 1.5, framing: WHOLE }
        expect(readCultivar(writeCultivar(piece, new Map()), 'name').pieces).toEqual([piece])
      }
      db.close()
    })

    test('strength scales the change', () => {
      const change = (strength: number): number => {
        const distances = Array.from({ length: 80 }, (_, seed) =>
          difference(
            picture(species.develop(founder(seed))),
            picture(child(seed + 500, [founder(seed)], { strength }).phenotype),
          ),
        )
        return distances.reduce((a, b) => a + b)
      }
      expect(change(1)).toBeGreaterThan(1.5 * change(0))
    })

    test.runIf(species.kind !== 'score')('colour and shape vary apart', () => {
      const grey = (genome: unknown) =>
        picture(species.develop(species.palette.with(genome, ['#000000', '#ffffff'])))
      let sameShape = 0
      for (let seed = 0; seed < 30; seed++) {
        const parent = founder(seed)
        const reshaped = child(seed, [parent], { vary: 'shape' }).genome
        expect(species.palette.of(reshaped)).toEqual(species.palette.of(parent))
        const recoloured = child(seed, [parent], { vary: 'colour' }).genome
        if (changedShare(grey(parent), grey(recoloured)) === 0) sameShape++
      }
      // Drawings and forms may also change which of their parts take which colour.
      expect(sameShape).toBeGreaterThanOrEqual(species.kind === 'field' ? 30 : 18)
    })

    test('a project’s wishes are granted to founders and children', () => {
      const wishes = { ...everything, palette: ['#102030', '#f0e0d0'] }
      for (let seed = 0; seed < 20; seed++) {
        for (const { genome, phenotype } of [
          child(seed, [], { wishes }),
          child(seed, [founder(seed)], { wishes }),
        ]) {
          expect(species.palette.of(genome)).toEqual(wishes.palette)
          expect(photosOf(phenotype)).toEqual(wishes.photos)
          expect(moves(phenotype)).toBe(wishes.animated)
        }
      }
    })

    test('each gene can be set to either end of its range, and most of them do something', () => {
      const specimen = { species: species.id, genome: descendant(3) }
      const genes = genesOf(specimen)
      expect(new Set(genes.map(({ id }) => id)).size).toBe(genes.length)
      for (const { id, name, low, high, value } of genes) {
        expect(low <= value && value <= high && low < high, name).toBe(true)
        for (const end of [low, high])
          expect(v.is(species.schema, withGenes(specimen, { [id]: end }).genome), name).toBe(true)
      }
      const grown = (genome) => hash('sha1', serialize(species.develop(genome)))
      const tried = genes.slice(0, 12)
      const telling = tried.filter(({ id, low, high }) => {
        const [least, most] = [low, high].map((end) => grown(withGenes(specimen, { [id]: end }).genome))
        return least !== most
      })
      expect(telling.length).toBeGreaterThan(tried.length / 2)
    })

    test('a morph runs from one work to the other through valid genomes, mostly without a jump', () => {
      const shares = [0, 0.02, 0.4, 0.6, 0.98, 1]
      let [jumps, pairs] = [0, 0]
      for (let seed = 0; seed < 10; seed++) {
        const genomes = [founder(seed), seed ? child(seed, [founder(seed)]).genome : descendant(9)]
        const [from, to] = genomes.map((genome) => ({ species: species.id, genome: frozen(genome) }))
        const between = [...shares, 2.5].map(
          (share) => admit(species.id, morph(from, to, share).genome).genome,
        )
        expect([between[0], between[5]]).toEqual(genomes)
        const frames = between.map((genome) => picture(species.develop(genome)))
        const whole = difference(frames[0], frames[5])
        if (whole < 1) continue
        pairs++
        if ([0, 2, 4].some((at) => difference(frames[at], frames[at + 1]) > 0.9 * whole)) jumps++
      }
      expect(pairs).toBeGreaterThan(4)
      // Notes have no values in between.
      if (species.kind !== 'score') expect(jumps).toBeLessThan(pairs / 2)
    })

    test.runIf(canMove)('loops close', () => {
      for (let seed = 0; seed < 20; seed++) {
        const phenotype = species.develop(descendant(seed, everything))
        const start = picture(phenotype)
        expect(picture(phenotype, 32, 1)).toEqual(start)
        // The last instant is as near the start as the first is: there is no jump at the join.
        const [before, after] = [1 - 2 ** -18, 2 ** -18].map((phase) =>
          difference(picture(phenotype, 32, phase), start),
        )
        expect(before).toBeLessThan(2 * after + 0.5)
      }
    })

    test('golden genomes draw as they always have', () => {
      const entries = golden(join(folder, 'golden/works.json'), ['1', '2', '3', '4', '5', '6'], (name) => {
        const genome = descendant(Number(name), name > '4' ? everything : NO_WISHES)
        return { version: versionOf(species), genome, digest: digestOf(species.develop(genome)) }
      })
      for (const { version, genome, digest } of Object.values(entries)) {
        expect(digestOf(species.develop(admit(species.id, migrate(species, genome, version)).genome))).toBe(
          digest,
        )
      }
    })
  })
}
