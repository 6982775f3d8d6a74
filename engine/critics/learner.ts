// Each kind of work has a critic that follows the person's choices, and learns from them in the background.
import { isDeepStrictEqual } from 'node:util'
import { mediumOf, type Critic } from '../judges/critic/critic.ts'
import {
  foresee,
  MOST_WORKS,
  QUICK,
  sayAfter,
  skillFrom,
  teach,
  verdictsOn,
  type Evidence,
} from '../judges/critic/index.ts'
import {
  addCritic,
  criticFollowing,
  getCritic,
  getDescriptor,
  remarksOn,
  setDescriptor,
  updateCritic,
  type Remark,
  type StoredCritic,
} from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { getGeneration } from '../library/generations.ts'
import { lensFor, type Lens } from '../phenotype/descriptor/lens.ts'
import type { Phenotype } from '../phenotype/types.ts'
import { allSpecies, speciesOfKind } from '../species/index.ts'
import type { Pool, Ticket } from '../workers/pool.ts'
import { byGrid, latestOf, pickedIn, portraitOf, standing, type Grid } from './choices.ts'
import type { Tutor } from './tutor.ts'

type Kind = Phenotype['kind']

/** A new grid is drawn first, which takes longest for forms. */
const WAIT_MS: Record<Kind, number> = { field: 500, drawing: 500, score: 500, mesh: 2000 }
/** Skill is judged on this many grids, so that it can be won and lost. */
const RECORD = 100
/** About how sharply a committee foresees picks by itself, in log odds. */
const UNAIDED_SAY = 1.5

export function untaught(kind: Kind, name?: string): Critic {
  const { group } = allSpecies.find((species) => species.kind === kind)!
  return {
    name: name ?? `My taste in ${group.toLowerCase()}`,
    medium: mediumOf(kind),
    lens: lensFor(kind, 'quick'),
    committee: teach({ rows: [] }, { seed: 0 }),
    skill: skillFrom([]),
    leanings: [],
  }
}

/**
 * The part of a grid that tests foresight. Left out are works that the critic was told about by a keep or a rating,
 * and picks that merely stood, as they do after "more like these": only breeding clears them.
 */
function examIn(db: Database, grid: Remark[], picks: Remark[], told: Remark[]): Remark[] {
  const [first] = grid
  const isCleared = getGeneration(db, first.generation!).cause === 'breed'
  const stood = isCleared ? [] : picks.filter(({ id, value }) => id < first.id && value)
  const known = new Set([...stood, ...told].map(({ work }) => work))
  return standing(grid).filter(({ work }) => !known.has(work))
}

export class Learner {
  private readonly db: Database
  private readonly pool: Pool
  private readonly tutor: Tutor
  private readonly timers = new Map<Kind, NodeJS.Timeout>()
  private lessons: Promise<unknown> = Promise.resolve()

  constructor(db: Database, pool: Pool, tutor: Tutor) {
    this.db = db
    this.pool = pool
    this.tutor = tutor
  }

  criticFor(kind: Kind): StoredCritic {
    return criticFollowing(this.db, kind) ?? getCritic(this.db, addCritic(this.db, untaught(kind), kind))
  }

  /** A lesson that fails is simply given again with the next. */
  learnSoon(kind: Kind): void {
    clearTimeout(this.timers.get(kind))
    this.timers.set(
      kind,
      setTimeout(() => this.learn(kind, 'background').catch(() => {}), WAIT_MS[kind]).unref(),
    )
  }

  /** Brings a critic up to date. */
  learn(kind: Kind, urgency: Ticket['urgency']): Promise<void> {
    const lesson = this.lessons.then(() => this.study(kind, { urgency }))
    this.lessons = lesson.catch(() => {})
    return lesson
  }

  async rowsOf(works: readonly number[], lens: Lens, ticket: Ticket): Promise<Float32Array[]> {
    const { db } = this
    const known = new Map(works.map((work) => [work, getDescriptor(db, work, lens)]))
    const missing = works.filter((work) => !known.get(work))
    const exhibits = missing.map((work) => portraitOf(db, work))
    const rows = await this.tutor.describe(exhibits, lens, ticket)
    missing.forEach((work, at) => known.set(work, rows[at]))
    if (missing.length > 0)
      db.transaction(() => missing.forEach((work, at) => setDescriptor(db, work, lens, rows[at])))
    return works.map((work) => known.get(work)!)
  }

  private async study(kind: Kind, ticket: Ticket): Promise<void> {
    const { db } = this
    const { id, since, seen, record, critic } = this.criticFor(kind)
    const remarks = (what: string, most: number): Remark[] =>
      remarksOn(db, speciesOfKind(kind), what, since, most)
    const all = [
      remarks('pick', MOST_WORKS.choices),
      remarks('keep', MOST_WORKS.favourites),
      remarks('rating', MOST_WORKS.ratings),
    ]
    const latest = Math.max(seen, ...all.map((each) => each.at(-1)?.id ?? 0))
    const lens = lensFor(kind, 'quick')
    const isCurrent = isDeepStrictEqual(lens, critic.lens)
    if (latest === seen && isCurrent) return

    const works = [...new Set(all.flat().map(({ work }) => work))]
    const rows = await this.rowsOf(works, lens, ticket)
    const places = new Map(works.map((work, at) => [work, at]))
    const placeOf = ({ work }: Grid[number]): number => places.get(work)!
    const grids = byGrid(all[0])
    const [kept, rated] = all.slice(1).map((each) => standing(each).filter(({ value }) => value > 0))

    // The critic is tested on each new grid before it learns from it.
    const unseen =
      isCurrent && critic.committee.members.length > 0 ? grids.filter(([first]) => first.id > seen) : []
    const told = [...all[1], ...all[2]].filter((remark) => remark.id <= seen)
    const exams = unseen.map((grid) => examIn(db, grid, all[0], told)).filter(({ length }) => length > 1)
    const rowsIn = (grid: Grid): Float32Array[] => grid.map((remark) => rows[placeOf(remark)])
    const tests: StoredCritic['record'] = []
    for (const exam of exams) {
      const generation = exam[0].generation!
      const began = all[0].find((remark) => remark.generation === generation)!.id
      const earlier = latestOf(byGrid(all[0].filter(({ id }) => id < began)).map(standing))
      const past = earlier.map((grid) => ({ rows: rowsIn(grid), picked: pickedIn(grid) }))
      const grids = past.length ? past : [{ rows: rowsIn(exam), picked: [] }]
      const hunch = await this.pool.run('hunch', { grids, lens, seed: 0 }, ticket)
      tests.push({
        generation,
        scores: foresee(hunch, critic, rowsIn(exam)),
        unaided: verdictsOn({ ...critic, say: UNAIDED_SAY }, rowsIn(exam)),
        picked: pickedIn(exam),
      })
    }
    const evidence: Evidence = {
      rows,
      choices: grids.map(standing).map((grid) => ({
        shown: grid.map(placeOf),
        picked: grid.filter(({ value }) => value).map(placeOf),
      })),
      kept: kept.map(placeOf),
      ratings: rated.map((remark) => ({ row: placeOf(remark), rating: remark.value })),
    }
    const teaching = { evidence, lens, seed: latest, effort: QUICK, from: critic.committee }
    const taught = await this.pool.run('teach', teaching, { ...ticket, long: true })

    // It may have been renamed or reset meanwhile.
    const now = getCritic(db, id)
    if (now.since !== since) return
    const longer = [...record, ...tests].slice(-RECORD)
    updateCritic(db, {
      ...now,
      seen: latest,
      record: longer,
      critic: {
        ...now.critic,
        ...taught,
        lens,
        say: sayAfter(kept.length + rated.length),
        skill: skillFrom(longer),
      },
    })
  }
}
