// A show's populations: founding them, births and deaths, migration and reseeding, all written to the lineage.
import { Random, seedFrom } from '../evolution/random.ts'
import { spreadOf } from '../evolution/statistics.ts'
import { appealOf, farewell, welcome } from '../judges/dwell/dwell.ts'
import type { Database } from '../library/database.ts'
import { addGeneration, getGeneration } from '../library/generations.ts'
import { getProject, updateProject } from '../library/projects.ts'
import { addShown, findShown, setStanding, updateShow, type StoredShow } from '../library/shows.ts'
import { addWork, depthOf, getWork, observe, VISITORS, workByUid } from '../library/works.ts'
import type { Painter } from '../workers/painter.ts'
import { Midwife, type Newcomer, type Pen } from './midwife.ts'
import { bestOf, whoBreeds, whoMakesWay } from './selection.ts'
import { MUSIC, newHerd, pensOf, type Herd, type State } from './state.ts'

/** As shares of the founders' spread: the least gap between two works, and the floor for a whole herd. */
const [APART, FLOOR] = [0.4, 0.65]
/** One birth in this many is a neighbour's best instead. */
const MIGRATION = 5
/** A show that began from an artist's works keeps to their family, so its strangers are wild children of them. */
const WILD = 0.9
/** After this many births' worth of visits to each display, a herd is asked whether people pass it by. */
const PASSING = { after: 4, share: 0.15, seconds: 3 }

export class Herds {
  state: State
  readonly pens: Pen[]
  private readonly db: Database
  private readonly painter: Painter
  private readonly show: StoredShow
  private readonly midwife: Midwife
  private readonly now: () => number
  /** Founders that have been found unfit to show. */
  private readonly refused = new Set<number>()

  constructor(db: Database, painter: Painter, show: StoredShow, state: State, now: () => number) {
    this.db = db
    this.painter = painter
    this.show = show
    this.state = state
    this.now = now
    this.pens = pensOf(show.plan)
    this.midwife = new Midwife(db, painter, show.plan)
  }

  private nextSeed(): number {
    return (this.state.seed = seedFrom(this.state.seed))
  }

  private isBanned = (work: number): boolean => !!findShown(this.db, this.show.id, work)?.isBanned
  private spreadOf = (works: readonly number[]): number =>
    spreadOf(works.map((work) => ({ traits: this.state.traits[work] })))

  save(): void {
    const { db, show, state } = this
    const living = new Set(Object.values(state.herds).flatMap(({ works }) => works))
    db.transaction(() => {
      for (const work of Object.keys(state.traits).map(Number)) {
        const { visits, seconds } = state.dwell.tallies[work]
        setStanding(db, show.id, { work, visits, seconds, ...appealOf(state.dwell, work) })
        if (living.has(work)) continue
        farewell(state.dwell, work)
        delete state.traits[work]
      }
      state.savedAt = Math.round(this.now())
      updateShow(db, show.id, { state })
    })
  }

  /** One transaction stores a change to a herd, and the grid that the studio will show for it. */
  private change(pen: Pen, cause: string, leaving: readonly number[], newcomers: readonly Newcomer[]): void {
    const { db, show, state } = this
    const herd = state.herds[pen.name]
    const project = pen.name === MUSIC ? show.music : show.project
    const parents = newcomers.flatMap((each) => ('parents' in each ? each.parents : []))
    db.transaction(() => {
      const ids = newcomers.map((newcomer) => {
        const own = 'parents' in newcomer ? newcomer.parents : []
        const work =
          'work' in newcomer
            ? newcomer.work
            : addWork(db, project, { ...newcomer, judge: own.length ? VISITORS : undefined })
        const depth = own.length ? findShown(db, show.id, own[0])!.depth + 1 : depthOf(db, work)
        addShown(db, show.id, work, depth, this.now())
        if (!state.traits[work]) welcome(state.dwell, work, cause === 'birth' ? own : [], herd.works)
        state.traits[work] = newcomer.traits
        return work
      })
      const previous = herd.generation ?? getProject(db, project).cursor
      for (const work of cause === 'birth' ? parents : [])
        observe(db, {
          work,
          generation: previous,
          kind: 'score',
          value: appealOf(state.dwell, work).appeal,
          judge: VISITORS,
        })
      // Each newcomer takes a leaver's place on the grid.
      herd.works = [
        ...herd.works.flatMap((work) => (leaving.includes(work) ? ids.splice(0, 1) : work)),
        ...ids,
      ]
      herd.generation = addGeneration(db, {
        project,
        previous,
        cause,
        number: previous ? getGeneration(db, previous).number + Number(!!herd.generation) : 1,
        members: herd.works.map((work) => ({ work, isParent: parents.includes(work), isPicked: false })),
      })
      // The studio opens on the first display's latest, unless the artist has gone elsewhere.
      if (getProject(db, project).cursor === previous && ['0', MUSIC].includes(pen.name))
        updateProject(db, project, { cursor: herd.generation })
      this.save()
    })
  }

  private foundersFor({ name }: Pen): number[] {
    return name === MUSIC ? [] : this.show.plan.founders.flatMap((uid) => workByUid(this.db, uid) ?? [])
  }

  /** The artist's own works that have yet to have a turn. */
  private async waiting(pen: Pen, count: number): Promise<Newcomer[]> {
    const found: Newcomer[] = []
    for (const work of this.foundersFor(pen)) {
      if (found.length === count || this.refused.has(work) || findShown(this.db, this.show.id, work)) continue
      const traits = await this.midwife.vet(getWork(this.db, work))
      if (traits) found.push({ work, traits })
      else this.refused.add(work)
    }
    return found
  }

  private breed(pen: Pen, count: number, parents: readonly number[], strength: number): Promise<Newcomer[]> {
    const { works, spread } = this.state.herds[pen.name]
    const company = works.map((work) => this.state.traits[work])
    return this.midwife.deliver({
      pen,
      count,
      parents,
      strength,
      company,
      apart: APART * spread,
      seed: this.nextSeed(),
    })
  }

  private strangers(pen: Pen, count: number): Promise<Newcomer[]> {
    const fit = this.foundersFor(pen).filter((work) => findShown(this.db, this.show.id, work)?.isBanned === 0)
    return this.breed(
      pen,
      count,
      new Random(this.nextSeed()).shuffled(fit).slice(0, Math.min(count, 8)),
      WILD,
    )
  }

  /** Brings the herds into line with the plan and the bans. `isStrict` checks every living work again. */
  async fill(isStrict = false): Promise<void> {
    const { herds } = this.state
    for (const name of Object.keys(herds)) if (!this.pens.some((pen) => pen.name === name)) delete herds[name]
    for (const [at, pen] of this.pens.entries()) {
      const herd = (herds[pen.name] ??= newHerd())
      const vetted = await Promise.all(
        herd.works.map((work) => !isStrict || this.midwife.vet(getWork(this.db, work))),
      )
      const staying = herd.works.filter((work, at) => vetted[at] && !this.isBanned(work)).slice(0, pen.size)
      const leaving = herd.works.filter((work) => !staying.includes(work))
      if (!staying.includes(herd.pinned!)) herd.pinned = null
      const displaysLeft = Math.max(1, this.show.plan.displays.length - at)
      const unshown = this.foundersFor(pen).filter((work) => !findShown(this.db, this.show.id, work)).length
      const own = await this.waiting(
        pen,
        Math.min(pen.size - staying.length, Math.ceil(unshown / displaysLeft)),
      )
      // The founders go in first, so that the rest can be their children.
      if (own.length > 0 || (leaving.length > 0 && staying.length > 0))
        this.change(pen, 'founders', leaving, own)
      const lacking = pen.size - staying.length - own.length
      const rest = lacking > 0 ? await this.strangers(pen, lacking) : []
      if (rest.length > 0) this.change(pen, 'founders', leaving, rest)
      if (herd.works.length === 0 || herd.works.some(this.isBanned))
        throw new Error('no work that is fit to show could be bred')
      herd.spread ||= this.spreadOf(herd.works)
    }
    this.save()
  }

  /** Nothing of the earlier state reaches the wall until it has been checked. */
  async restore(earlier: State): Promise<void> {
    const { seed, day, checkedFor } = this.state
    const past = new Herds(this.db, this.painter, this.show, { ...earlier, seed, day, checkedFor }, this.now)
    await past.fill(earlier.checkedFor !== checkedFor)
    this.state = past.state
    for (const pen of this.pens) this.change(pen, 'returned', [], [])
  }

  private neighbourOf(pen: Pen): Herd | undefined {
    const { length } = this.show.plan.displays
    return pen.name === MUSIC || length < 2 ? undefined : this.state.herds[(Number(pen.name) + 1) % length]
  }

  private migrantTo(pen: Pen): Newcomer[] {
    const { dwell, herds, traits } = this.state
    const work = bestOf(dwell, this.neighbourOf(pen)?.works ?? [])
    return work && !herds[pen.name].works.includes(work) ? [{ work, traits: traits[work] }] : []
  }

  private async replace(pen: Pen, leaver: number): Promise<void> {
    const { dwell, herds } = this.state
    const { pace, strength } = this.show.plan
    const herd = herds[pen.name]
    const rest = herd.works.filter((work) => work !== leaver)
    herd.energy -= pace
    const parents = whoBreeds(new Random(this.nextSeed()), dwell, rest, pace)
    const sources: Record<string, () => Newcomer[] | Promise<Newcomer[]>> = {
      founders: () => (herd.births % 2 ? this.waiting(pen, 1) : []),
      fresh: () => (this.spreadOf(rest) < FLOOR * herd.spread ? this.strangers(pen, 1) : []),
      migration: () => (herd.births % MIGRATION === 0 ? this.migrantTo(pen) : []),
      birth: () => this.breed(pen, 1, parents, strength),
    }
    herd.births++
    for (const [cause, source] of Object.entries(sources)) {
      const found = await source()
      if (found.length > 0) return this.change(pen, cause, [leaver], found)
    }
  }

  private isPassedBy({ passing }: Herd): boolean {
    const displays = this.show.plan.displays.length
    if (passing.room < PASSING.after * this.show.plan.pace * displays) return false
    const { visits, seconds, room } = passing
    Object.assign(passing, newHerd().passing)
    return visits < (PASSING.share * room) / displays || seconds < PASSING.seconds * visits
  }

  private async reseed(pen: Pen, busy: ReadonlySet<number>): Promise<void> {
    const { dwell, herds } = this.state
    const { works, pinned } = herds[pen.name]
    const best = bestOf(dwell, works)
    const leaving = works
      .filter((work) => work !== best && work !== pinned && !busy.has(work))
      .slice(0, pen.size / 2)
    const migrants = this.migrantTo(pen)
    const found = [...migrants, ...(await this.strangers(pen, leaving.length - migrants.length))]
    if (leaving.length > 0 && found.length > 0)
      this.change(pen, 'fresh', leaving.slice(0, found.length), found.slice(0, leaving.length))
  }

  /** Whatever is due, as a job to run, or nothing. `busy` are the works on the wall, which cannot make way. */
  due(busy: ReadonlySet<number>): (() => Promise<unknown>) | undefined {
    for (const pen of this.pens) {
      const herd = this.state.herds[pen.name]
      if (this.isPassedBy(herd)) return () => this.reseed(pen, busy)
      const leaver = whoMakesWay(this.state.dwell, herd, this.show.plan.pace)
      if (leaver && !busy.has(leaver)) return () => this.replace(pen, leaver)
    }
  }
}
