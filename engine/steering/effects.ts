// Finds how much each of a work's genes matters, by turning it a little and looking.
import type { GeneInfo } from '../api/steering.ts'
import { genesOf, withGenes } from '../species/genes.ts'
import type { Specimen } from '../species/specimen.ts'
import type { Viewing } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { gaugeFor, lookAt } from './looking.ts'

/** The genes of a larger genome past this many are left out. */
const MOST_GENES = 400
/** As a share of its slider. */
const TURN = 0.15

export async function effectsOf(
  painter: Painter,
  work: Specimen,
  viewing: Viewing,
  ticket: Ticket,
): Promise<GeneInfo[]> {
  const before = await lookAt(painter, work, viewing, ticket)
  const gap = gaugeFor(before)
  const trials = genesOf(work)
    .filter(({ low, high }) => low < high)
    .slice(0, MOST_GENES)
    .map(async ({ id, name, aspect, value, low, high, whole, ratio }): Promise<GeneInfo> => {
      const way = high - value > value - low ? 1 : -1
      const turned = ratio
        ? value * (high / low) ** (way * TURN)
        : value + way * Math.max(TURN * (high - low), Number(!!whole))
      const { genome } = withGenes(work, { [id]: turned })
      // A turn that costs too much to draw is reported when the artist makes it.
      const after = await lookAt(painter, { ...work, genome }, viewing, ticket).catch(() => before)
      return { id, name, aspect, value, low, high, whole, ratio, effect: gap(before, after) }
    })
  const genes = (await Promise.all(trials)).sort((a, b) => b.effect - a.effect)
  const namesakes = Map.groupBy(genes, ({ name }) => name)
  return genes.map((gene) => {
    const rank = namesakes.get(gene.name)!.indexOf(gene)
    return rank > 0 ? { ...gene, name: `${gene.name} (${rank + 1})` } : gene
  })
}
