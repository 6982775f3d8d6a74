// A running show. It is told the time and what the sensors sense, so a rehearsal is the real thing on another clock.
import type { Sensor, ShowPlan } from '../api/show.ts'
import { Random, seedFrom } from '../evolution/random.ts'
import { CAP, newDay } from '../judges/dwell/dwell.ts'
import type { Database } from '../library/database.ts'
import { addDay, banWork, descendsFrom, stateOf, trimShow, type StoredShow } from '../library/shows.ts'
import type { Size } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import type { Painter } from '../workers/painter.ts'
import { Attention } from './attention.ts'
import { Herdbook } from './herdbook.ts'
import { Herds } from './herds.ts'
import { daily, dayOf, timetable } from './hours.ts'
import { Midwife } from './midwife.ts'
import { Sensing, type Readings, type Stay } from './sensing.ts'
import { newState, type State } from './state.ts'
import { Wall, type Place } from './wall.ts'

/** All in seconds. */
const [SPELL, SAVING, HOLD, LOOKING] = [30 * 60, 5 * 60, 120, 45]
/** The least time between births for each herd, which bounds the library's growth however busy the room. */
const BIRTH_GAP = 120
const KEPT = { days: 120, visits: 1_000_000 }

export interface Opening {
  /** In milliseconds, by the calendar. */
  moment: number
  /** Used only by a show that has never run. */
  seed: number
  /** Given for a show in windows, which say what is in view. Without them a work is seen as soon as it is hung. */
  screens?: readonly Size[]
  /** Hears of whatever goes wrong that the show can go on through. Without it, that is thrown. */
  onfault?: (error: unknown) => void
}

export class Show {
  readonly stored: StoredShow
  readonly plan: ShowPlan
  readonly wall: Wall
  moment: number
  isOpen = false
  isQuiet = false
  /** The displays that are showing their works. */
  lit: readonly number[]

  private isPaused = false
  private readonly opening: Opening
  private readonly book: Herdbook
  private readonly midwife: Midwife
  private readonly herds: Herds
  private readonly attention: Attention
  private readonly sensing: Sensing
  private readonly hours: Record<'open' | 'quiet', (moment: number) => boolean>
  /** Seconds since it started, which unlike the calendar never jump. */
  private clock = 0
  private readonly next = { spell: SPELL, saving: 0, birth: 0 }
  private chores: Promise<unknown> = Promise.resolve()
  private choresWaiting = 0

  private constructor(db: Database, painter: Painter, stored: StoredShow, opening: Opening) {
    const { plan } = stored
    this.stored = stored
    this.plan = plan
    this.opening = opening
    this.moment = opening.moment
    this.lit = [...plan.displays.keys()]
    this.book = new Herdbook(db, stored, stateOf(db, stored.id) ?? newState(opening.seed), () => this.moment)
    this.midwife = new Midwife(db, painter, plan)
    this.herds = new Herds(this.book, this.midwife)
    this.wall = new Wall(plan, new Random(seedFrom(this.state.seed, 'wall')))
    this.attention = new Attention(this.book, this.wall.places, (place) => this.isOpenTo(place))
    this.sensing = new Sensing(plan, {
      began: (stay) => this.began(stay),
      ended: (stay, seconds) =>
        this.bearing(() => this.attention.ended(stay, this.isPaused ? undefined : seconds)),
    })
    this.hours = {
      open: plan.hours ? timetable(plan.hours) : () => true,
      quiet: timetable(daily(plan.quiet)),
    }
  }

  /** Goes on from wherever it had got to. */
  static async open(db: Database, painter: Painter, stored: StoredShow, opening: Opening): Promise<Show> {
    const show = new Show(db, painter, stored, opening)
    show.attention.catchUp()
    await show.fit(opening.screens ?? [])
    void show.tick(opening.moment, 0)
    return show
  }

  get state(): State {
    return this.book.state
  }

  private bear = (error: unknown): void => {
    if (!this.opening.onfault) throw error
    this.opening.onfault(error)
  }

  private bearing(write: () => void): void {
    try {
      write()
    } catch (error) {
      this.bear(error)
    }
  }

  save = (): void => this.bearing(() => this.book.save())

  /** Changes to the herds take turns. */
  private chore(work: () => Promise<unknown>): Promise<unknown> {
    this.choresWaiting++
    const done = this.chores.then(work).finally(() => this.choresWaiting--)
    this.chores = done.catch(() => {})
    return done
  }

  /** Makes sure that every work is fit for these screens. */
  fit(screens: readonly Size[]): Promise<unknown> {
    return this.chore(() => {
      this.midwife.screens = screens
      return this.herds.fill()
    })
  }

  private isOpenTo({ herd, panel }: Place): boolean {
    const isUnheard = this.isQuiet && speciesById(this.plan.species).kind === 'score'
    return (
      this.isOpen &&
      !this.isPaused &&
      !isUnheard &&
      this.lit.includes(Number(herd)) &&
      this.sensing.isSensed(panel)
    )
  }

  private began(stay: Stay): void {
    const place = this.wall.at(stay.panel)!
    const music = (!this.isQuiet && this.wall.at(0)?.work) || null
    if (place.seen && this.isOpenTo(place)) this.attention.began(stay, place.seen, music)
  }

  sense(sensor: Sensor, zone: string, people: number | readonly number[]): void {
    this.sensing.sense(sensor, zone, people, this.clock)
  }

  fail = (sensor: Sensor, cause?: string): void => this.sensing.fail(sensor, cause)

  read = (): Readings => this.sensing.read(this.clock)

  /** While staff are testing, nothing counts. */
  pause(isPaused: boolean): void {
    if (isPaused && !this.isPaused) this.sensing.forgetVisits()
    this.isPaused = isPaused
  }

  /** A work's turn starts when it comes into view. */
  see(place: Place, work?: number): void {
    if (work === place.seen) return
    this.attention.cut(place.panel, this.clock)
    if (place.seen) place.since = this.clock
    place.seen = work
  }

  hold(panel: number): void {
    const place = this.wall.at(panel)
    if (place) place.heldUntil = this.isHeld(place) ? 0 : this.clock + HOLD
  }

  isHeld = ({ heldUntil }: Place): boolean => heldUntil > this.clock

  private openDay(day: string): void {
    const { db, state } = this.book
    state.day = day
    newDay(state.dwell)
    addDay(db, this.stored.id, day, state)
    trimShow(db, this.stored.id, KEPT.days, KEPT.visits)
  }

  private hang(seconds: number): void {
    const { sensing, clock } = this
    const isWatched = (panel: number): boolean => sensing.peopleAt(panel, clock - CAP) > 0
    for (const place of this.wall.places) {
      const { panel, seen } = place
      if (seen && this.isOpenTo(place) && sensing.peopleAt(panel) === 0)
        this.attention.spellOf(panel, seen).seconds += seconds
      this.wall.turn(place, this.state, clock, isWatched)
      if (!this.opening.screens) this.see(place, place.work)
    }
  }

  /** Moves on by some seconds. If that starts a birth, it gives the promise of its end. */
  tick(moment: number, seconds: number): Promise<unknown> | undefined {
    const { next } = this
    this.moment = moment
    this.clock += seconds
    this.isOpen = this.hours.open(moment)
    this.isQuiet = this.hours.quiet(moment)
    this.sensing.tick(this.clock, this.isOpen ? seconds : 0)
    // A walk test needs works on the wall, and is usually done before opening.
    if (this.isOpen || this.isPaused) this.hang(seconds)
    if (!this.isOpen) return undefined
    if (this.clock >= next.spell) {
      this.attention.closeSpells()
      next.spell = this.clock + SPELL
    }
    if (this.choresWaiting > 0) return undefined
    if (this.clock >= next.saving) {
      next.saving = this.clock + SAVING
      if (dayOf(moment) !== this.state.day) this.bearing(() => this.openDay(dayOf(moment)))
      this.save()
    }
    if (this.clock < next.birth) return undefined
    const birth = this.herds.due(this.wall.works)
    next.birth = this.clock + (birth ? BIRTH_GAP / this.herds.pens.length : LOOKING)
    return birth && this.chore(birth).catch(this.bear)
  }

  /** The work and its descendants leave the wall at once, even if the library cannot be written to. */
  ban(work: number): Promise<unknown> {
    const { db } = this.book
    return this.chore(() => {
      for (const living of Object.keys(this.state.traits).map(Number))
        if (descendsFrom(db, living, work)) this.wall.barred.add(living)
      banWork(db, this.stored.id, work)
      return this.herds.fill()
    })
  }

  /** It stays on its display's first panel until it is pinned again. */
  pin(work: number): Promise<unknown> {
    return this.chore(async () => {
      const herds = Object.values(this.state.herds)
      const herd =
        herds.find(({ pinned }) => pinned === work) ?? herds.find(({ works }) => works.includes(work))
      if (!herd) throw new Error('that work has left the show')
      herd.pinned = herd.pinned === work ? null : work
      this.save()
    })
  }

  /** The works of that morning come back, as a new branch. Bans stand, and nothing is erased. */
  returnTo(day: string): Promise<unknown> {
    return this.chore(() => {
      const then = stateOf<State>(this.book.db, this.stored.id, day)
      if (!then) throw new Error(`the show has no record of ${day}`)
      this.book.save()
      return this.herds.restore(then)
    })
  }
}
