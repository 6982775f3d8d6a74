// Pictures with known qualities, and a way to breed real ones toward a judge.
import { DEFAULT_SEARCH, type SearchOptions } from '../../../evolution/options.ts'
import { Random } from '../../../evolution/random.ts'
import { accept, begin, living, propose } from '../../../evolution/search.ts'
import type { Image } from '../../../phenotype/types.ts'
import { conceive } from '../../../species/conceive.ts'
import { NO_WISHES } from '../../../species/contract.ts'
import { speciesById } from '../../../species/index.ts'
import { picture } from '../../../testing/golden.ts'
import { AXES } from '../niches.ts'
import { traitsOf } from '../traits.ts'

/** A grey or a colour for each point, with the shorter side from -1 to 1. */
export function paint(colour: (x: number, y: number) => number | number[], width = 64, height = 64): Image {
  const data = new Uint8ClampedArray(4 * width * height)
  const short = Math.min(width, height)
  for (let at = 0; at < width * height; at++) {
    const value = colour(
      (2 * (at % width) + 1 - width) / short,
      (2 * Math.floor(at / width) + 1 - height) / short,
    )
    data.set([...(Array.isArray(value) ? value : [value, value, value]), 255], 4 * at)
  }
  return { width, height, data }
}

export function noise(seed: number) {
  const random = new Random(seed)
  return () => [0, 1, 2].map(() => random.whole(0, 255))
}

export const face = paint((x, y) => {
  const eye = Math.hypot(Math.abs(x) - 0.28, y + 0.22) < 0.12
  const mouth = Math.hypot(x / 0.35, (y - 0.38) / 0.09) < 1
  return eye || mouth || Math.hypot(x / 0.7, y / 0.85) > 1 ? [30, 30, 40] : [235, 200, 170]
})

export function hatch(species: string, seed: number, parents: unknown[] = [], strength = 0.5) {
  const mating = { parents, strength, vary: null, wishes: NO_WISHES }
  const { genome, phenotype } = conceive(speciesById(species), mating, seed)
  return { genome, preview: picture(phenotype, 64) }
}

/** Yields the search and its living works after each generation. */
export function* breed(species: string, judge: (preview: Image) => number, changes: Partial<SearchOptions>) {
  const options = { ...DEFAULT_SEARCH, ...changes }
  let search = begin(options)
  let works = new Map<number, ReturnType<typeof hatch>>()
  for (;;) {
    const evaluated = propose(search, options).map((order) => {
      const parents = order.parents.map((id) => works.get(id).genome)
      const work = hatch(species, order.seed, parents, order.strength)
      const id = search.generation * options.population + order.index
      works.set(id, work)
      const niche = [AXES[0].of(work.preview), AXES[1].of(work.preview)] as const
      return { order, id, fitness: judge(work.preview), traits: traitsOf(work.preview), niche }
    })
    search = accept(search, options, evaluated)
    works = new Map(living(search).map(({ id }) => [id, works.get(id)]))
    yield { search, options, works: [...works.values()], byId: works }
  }
}
