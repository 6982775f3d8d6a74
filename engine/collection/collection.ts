// The requests about kept works.
import { hash } from 'node:crypto'
import type { Handlers } from '../api.ts'
import {
  keepingOf,
  labelsOf,
  refile,
  searchKept,
  setKeeping,
  setLabels,
  tagsInUse,
} from '../library/collection.ts'
import { pieceOf } from '../library/pieces.ts'
import type { Thumbnails } from '../library/thumbnails.ts'
import { ARTIST, getWork, observe, ratingOf } from '../library/works.ts'
import { lensFor } from '../phenotype/descriptor/lens.ts'
import { plainView } from '../phenotype/view.ts'
import { allSpecies, speciesById, speciesOfKind } from '../species/index.ts'
import type { Helm } from '../steering/steering.ts'
import { unlikenessAmong } from '../steering/unlikeness.ts'
import { starterAt, STARTERS } from './starters.ts'

const MOST_TAGS = 200
const MOST_ALIKE = 60
/** Descriptions are stored this many at a time, so that a search which is given up is not wasted. */
const DESCRIBED_AT_ONCE = 200

type Requests = 'keep' | 'rate' | 'label' | 'findKept' | 'keptCards' | 'tags' | 'starters' | 'thumbnail'

export function openCollection({ db, painter, learner }: Helm, thumbnails: Thumbnails): Handlers<Requests> {
  /** Records what the person thinks of a work, for the lineage and for their critic. */
  function remark(work: number, kind: 'keep' | 'rating', value: number): void {
    learner.learnSoon(speciesById(getWork(db, work).species).kind)
    observe(db, { work, generation: null, kind, value, judge: ARTIST })
  }

  async function mostLike(model: number, others: number[], signal?: AbortSignal): Promise<number[]> {
    const lens = lensFor(speciesById(getWork(db, model).species).kind, 'quick')
    const works = [...new Set([model, ...others])]
    const rows: Float32Array[] = []
    for (let from = 0; from < works.length; from += DESCRIBED_AT_ONCE)
      rows.push(
        ...(await learner.rowsOf(works.slice(from, from + DESCRIBED_AT_ONCE), lens, {
          urgency: 'soon',
          signal,
        })),
      )
    const apart = unlikenessAmong(rows)
    return works
      .map((work, at) => ({ work, gap: apart(rows[0], rows[at]) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_ALIKE)
      .map(({ work }) => work)
  }

  return {
    keep: ({ work, kept, as }) =>
      db.transaction(() => {
        const before = keepingOf(db, work)
        const keeping = before ?? as ?? { keptAt: Date.now(), aspect: pieceOf(db, work).aspect }
        setKeeping(db, work, kept ? keeping : undefined)
        remark(work, 'keep', Number(kept))
        return before
      }),
    rate: ({ work, stars }) =>
      db.transaction(() => {
        remark(work, 'rating', stars)
        refile(db, work)
      }),
    label({ work, ...given }) {
      const known = labelsOf(db, work)
      const { title = known.title, tags = known.tags, notes = known.notes } = given
      const distinct = [...new Set(tags.filter(Boolean).map((tag) => tag.normalize().toLowerCase()))]
      db.transaction(() => setLabels(db, work, { title, tags: distinct, notes }))
    },

    findKept({ like, group, ...query }, signal) {
      if (!like) {
        const species = group && allSpecies.filter((each) => each.group === group).map(({ id }) => id)
        return searchKept(db, { ...query, species: species || undefined })
      }
      const species = speciesOfKind(speciesById(getWork(db, like).species).kind)
      return mostLike(like, searchKept(db, { ...query, species }), signal)
    },
    keptCards: ({ works }) =>
      works.map((work) => {
        const { title, species, aspect } = pieceOf(db, work)
        return { work, title, species, aspect, stars: ratingOf(db, work) }
      }),
    tags: () => tagsInUse(db, MOST_TAGS),
    starters: () => STARTERS,

    async thumbnail({ of, size }, signal) {
      const { species, genome, framing } = 'work' in of ? getWork(db, of.work) : starterAt(of.starter)
      const view = { ...plainView(size, 'edges'), framing }
      const key = hash('sha1', JSON.stringify([species, genome, view]))
      const known = thumbnails.get(key)
      if (known) return known
      const subject = await painter.subject(
        { species, genome },
        Math.min(size.width, size.height) * framing.zoom,
      )
      const bytes = await painter.pool.run('thumbnail', { ...subject, view }, { urgency: 'soon', signal })
      thumbnails.set(key, bytes)
      return bytes
    },
  }
}
