// Tends a show's populations: founding them, births and deaths, migration and reseeding.
import { Random, seedFrom } from '../evolution/random.ts'
import { spreadOf } from '../evolution/statistics.ts'
import type { Database } from '../library/database.ts'
import { findShown, isBanned, type StoredShow } from '../library/shows.ts'
import { getWork, workByUid } from '../library/works.ts'
import { Herdbook } from './herdbook.ts'
import type { Midwife, Newcomer, Pen } from './midwife.ts'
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
  readonly pens: Pen[]
  private readonly book: Herdbook
  private readonly db: Database
  private readonly show: StoredShow
  private readonly midwife: Midwife
  /** Founders that have been found unfit to show. */
  private readonly refused = new Set<number>()

  constructor(book: Herdbook, midwife: Midwife) {
    this.book = book
    this.db = book.db
    this.show = book.show
    this.midwife = midwife
    this.pens = pensOf(book.show.plan)
  }

  private get state(): State {
    return this.book.state
  }

  private nextSeed(): number {
    return (this.state.seed = seedFrom(this.state.seed))
  }

  private isBanned = (work: number): boolean => isBanned(this.db, this.show.id, work)
  private spreadOf = (works: readonly number[]): number =>
    spreadOf(works.map((work) => ({ traits: this.state.traits[work] })))

  private foundersFor({ name }: Pen): number[] {
    return name === MUSIC ? [] : this.show.plan.founders.flatMap((uid) => workByUid(this.db, uid) ?? [])
  }

  /** The artist's own works that have yet to have a turn. */
  private async waiting(pen: Pen, count: number): Promise<Newcomer[]> {
    const found: Newcomer[] = []
    for (const work of this.foundersFor(pen)) {
      if (found.length === count || this.refused.has(work) || findShown(this.db, this.show.id, work)) continue
      const traits = !this.isBanned(work) && (await this.midwife.vet(getWork(this.db, work)))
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

  /** Brings the herds into line with the plan and the bans. If the frames have changed, every work is checked again. */
  async fill(): Promise<void> {
    const { herds, checkedFor } = this.state
    const frames = this.midwife.aspectsOf(this.show.plan.species)
    const isStrict = frames.some((aspect) => !checkedFor?.includes(aspect))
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
        this.book.change(pen, 'founders', leaving, own)
      const lacking = pen.size - staying.length - own.length
      const rest = lacking > 0 ? await this.strangers(pen, lacking) : []
      if (rest.length > 0) this.book.change(pen, 'founders', leaving, rest)
      if (herd.works.length === 0 || herd.works.some(this.isBanned))
        throw new Error('no work that is fit to show could be bred')
      herd.spread ||= this.spreadOf(herd.works)
    }
    this.state.checkedFor = frames
  }

  /** Nothing of the earlier state reaches the wall until it has been checked. */
  async restore(earlier: State): Promise<void> {
    const { db, show, book } = this
    const { seed, day, savedAt } = this.state
    // Opinions go back to that morning, but the visits since did happen.
    for (const [work, tally] of Object.entries(earlier.dwell.tallies)) {
      const { visits, seconds } = findShown(db, show.id, Number(work))!
      Object.assign(tally, { visits, seconds })
    }
    const past = new Herdbook(db, show, { ...earlier, seed, day, savedAt }, book.now)
    await new Herds(past, this.midwife).fill()
    book.state = past.state
    for (const pen of this.pens) book.change(pen, 'returned', [], [])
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
      if (found.length > 0) return this.book.change(pen, cause, [leaver], found)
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
      this.book.change(pen, 'fresh', leaving.slice(0, found.length), found.slice(0, leaving.length))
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
