// What the nursery puts on the grid.
import { Random } from '../engine/evolution/random.ts'
import { openFile } from '../engine/formats/open.ts'
import { changedShare } from '../engine/phenotype/glance.ts'
import { allSpecies } from '../engine/species/index.ts'
import { difference, isWasted, shrink } from '../engine/testing/measures.ts'
import { hasOutsideData, picbreederSamples } from '../engine/testing/outside.ts'
import { Rig } from '../engine/testing/rig.ts'
import { median, percent, print, sum } from './report.ts'

const PICTURES = ['expression', 'program', 'cppn']

async function founders(rig: Rig, species: string, grids: number): Promise<unknown[]> {
  const all = await Promise.all(Array.from({ length: grids }, (_, grid) => rig.breed(species, 7000 + grid)))
  return all.flat().map(({ genome }) => genome)
}

async function families(rig: Rig, label: string, species: string, parents: unknown[]): Promise<void> {
  const random = new Random(11)
  const pictures = await Promise.all(parents.map((genome) => rig.draw(species, genome, 64, 2)))
  const [nearer, copies, wasted]: boolean[][] = [[], [], []]
  for (const [at, parent] of parents.entries()) {
    for (const { genome } of await rig.breed(species, 8000 + at, { parents: [parent], count: 11 })) {
      const [child, large] = await Promise.all([
        rig.draw(species, genome, 64, 2),
        rig.draw(species, genome, 128),
      ])
      const stranger = random.pick(pictures.filter((_, other) => parents[other] !== parent))
      const from = (other: typeof child): number => difference(shrink(child, 4), shrink(other, 4))
      nearer.push(from(pictures[at]) < from(stranger))
      copies.push(changedShare(child, pictures[at]) < 0.01)
      wasted.push(isWasted(large))
    }
  }
  print(`${label}: nearer, copies, wasted`, [nearer, copies, wasted].map(percent).join(', '))
}

export async function heredity(): Promise<void> {
  const rig = new Rig()
  for (const { id } of allSpecies) {
    const all = await founders(rig, id, 25)
    print(
      `${id} founders: wasted`,
      percent(await Promise.all(all.map(async (genome) => isWasted(await rig.draw(id, genome, 128))))),
    )
    await families(
      rig,
      `${id} children`,
      id,
      all.filter((_, at) => at % 5 === 0),
    )
  }
  if (hasOutsideData) {
    const files = await Promise.all(picbreederSamples('.xml').map((path) => openFile(path)))
    const samples = files.map(({ pieces }) => pieces[0].genome)
    await families(rig, 'Picbreeder children', 'cppn', Array(5).fill(samples).flat())
  }
  await rig.close()
}

export async function bloat(): Promise<void> {
  const rig = new Rig()
  for (const species of PICTURES) {
    async function grid(seed: number, parents: unknown[]): Promise<{ genomes: unknown[]; ms: number }> {
      const start = performance.now()
      const genomes = [
        ...parents,
        ...(await rig.breed(species, seed, { parents, count: 12 - parents.length })).map(
          ({ genome }) => genome,
        ),
      ]
      await Promise.all(genomes.map((genome) => rig.draw(species, genome, 256, 'edges')))
      return { genomes, ms: performance.now() - start }
    }
    // Warm the kernels first, or a slow first grid would flatter the ratio.
    for (let seed = 0; seed < 10; seed++) await grid(seed, [])
    const ratios: number[] = []
    for (let line = 1; line <= 3; line++) {
      const random = new Random(line)
      const first = await grid(line * 1000, [])
      let { genomes } = first
      const picks = (): unknown[] => random.shuffled(genomes).slice(0, random.whole(1, 2))
      for (let step = 1; step <= 200; step++) {
        const parents = picks()
        genomes = [
          ...parents,
          ...(await rig.breed(species, line * 1000 + step, { parents, count: 12 - parents.length })).map(
            ({ genome }) => genome,
          ),
        ]
      }
      const late: number[] = []
      for (let step = 0; step < 3; step++) late.push((await grid(step, picks())).ms)
      ratios.push(sum(late) / late.length / first.ms)
    }
    print(
      `${species}: grid 200 over grid 1, three lines`,
      ratios.map((ratio) => `${ratio.toFixed(1)}×`).join(', '),
    )
  }
  await rig.close()
}

export async function thumbnails(): Promise<void> {
  const rig = new Rig()
  for (const species of PICTURES) {
    const errors: number[] = []
    for (const genome of await founders(rig, species, 5)) {
      const [large, tile] = await Promise.all([
        rig.draw(species, genome, 4096),
        rig.draw(species, genome, 256, 'edges'),
      ])
      errors.push(difference(shrink(large, 16), tile))
    }
    print(
      `${species}: within 4/255`,
      `${percent(errors.map((e) => e <= 4))} (median ${median(errors).toFixed(2)}, worst ${Math.max(...errors).toFixed(2)})`,
    )
  }
  await rig.close()
}
