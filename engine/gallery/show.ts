// A running show. It is told the time and what the sensors sense, so a rehearsal is the real thing on another clock.
import { panelsOf, type Sensor, type ShowPlan } from '../api/show.ts'
import { Random, seedFrom } from '../evolution/random.ts'
import { CAP, hear, hearSpell, newDay, type Spell, type Visit } from '../judges/dwell/dwell.ts'
import type { Database } from '../library/database.ts'
import {
  addDay,
  addVisit,
  banWork,
  stateOf,
  trimShow,
  visitsAfter,
  type StoredShow,
} from '../library/shows.ts'
import { speciesById } from '../species/index.ts'
import type { Painter } from '../workers/painter.ts'
import { Herds } from './herds.ts'
import { daily, dayOf, timetable } from './hours.ts'
import { MOST_ENERGY } from './selection.ts'
import { Sensing, type Readings, type Stay } from './sensing.ts'
import { MUSIC, newState, type State } from './state.ts'
import { Wall, type Place } from './wall.ts'

/** All in seconds. */
const [SPELL, SAVING, HOLD, LOOKING] = [30 * 60, 5 * 60, 120, 45]
/** The least time between births for each herd, which bounds the library's growth however busy the room. */
const BIRTH_GAP = 120
export const KEPT = { days: 120, visits: 1_000_000 }

interface Viewing {
  work: number
  music: number | null
  /** When the work left, if it did. */
  cutAt?: number
}

export class Show {
  readonly stored: StoredShow
  readonly plan: ShowPlan
  readonly herds: Herds
  readonly wall: Wall
  /** In milliseconds, by the calendar. */
  moment: number
  isOpen = false
  isQuiet = false
  /** The displays that are showing their works. */
  lit: readonly number[]
  /** While staff are testing, nothing counts. */
  isPaused = false
  /** Windows say what they are showing. Without them, a work is seen as soon as it is hung. */
  hasWindows = false
  /** Hears of anything that goes wrong in the background. */
  onfault: (error: unknown) => void = (error) => {
    throw error
  }

  private readonly db: Database
  private readonly sensing: Sensing
  private readonly hours: Record<'open' | 'quiet', (moment: number) => boolean>
  private readonly viewings = new Map<Stay, Viewing>()
  private readonly spells = new Map<number, Spell>()
  /** Seconds since it started, which unlike the calendar never jump. */
  private clock = 0
  private readonly next = { spell: SPELL, saving: SAVING, birth: 0 }
  private chores: Promise<unknown> = Promise.resolve()
  private choresWaiting = 0

  private constructor(db: Database, painter: Painter, stored: StoredShow, state: State, moment: number) {
    const { plan } = stored
    this.db = db
    this.stored = stored
    this.plan = plan
    this.moment = moment
    this.lit = [...plan.displays.keys()]
    this.herds = new Herds(db, painter, stored, state, () => this.moment)
    this.wall = new Wall(plan, new Random(seedFrom(state.seed, 'wall')))
    this.sensing = new Sensing(plan, {
      began: (stay) => this.began(stay),
      ended: (stay, seconds) => this.ended(stay, seconds),
    })
    this.hours = {
      open: plan.hours ? timetable(plan.hours) : () => true,
      quiet: timetable(daily(plan.quiet)),
    }
  }

  /** Goes on from wherever it had got to. The seed is used only by a show that has never run. */
  static async open(
    db: Database,
    painter: Painter,
    stored: StoredShow,
    moment: number,
    seed: number,
  ): Promise<Show> {
    const saved = stateOf<State>(db, stored.id)
    const show = new Show(db, painter, stored, saved ?? newState(seed), moment)
    if (saved) for (const visit of visitsAfter(db, stored.id, saved.savedAt)) show.credit(visit)
    // Its frames may have changed shape since its works were checked.
    await show.herds.fill(!!saved && saved.checkedFor !== JSON.stringify(show.herds.pens))
    show.state.checkedFor = JSON.stringify(show.herds.pens)
    show.tick(moment, 0)
    return show
  }

  get state(): State {
    return this.herds.state
  }

  private counts({ herd }: Place): boolean {
    const isUnheard = this.isQuiet && speciesById(this.plan.species).kind === 'score'
    return this.isOpen && !this.isPaused && !isUnheard && this.lit.includes(Number(herd))
  }

  private began(stay: Stay): void {
    const place = this.wall.at(stay.panel)!
    const music = (!this.isQuiet && this.wall.at(0)?.work) || null
    if (place.seen && this.counts(place)) this.viewings.set(stay, { work: place.seen, music })
  }

  private spellOf(panel: number, work: number): { seconds: number; drawn: number } {
    const spell = this.spells.get(panel) ?? this.spells.set(panel, new Map()).get(panel)!
    return spell.get(work) ?? spell.set(work, { seconds: 0, drawn: 0 }).get(work)!
  }

  private ended(stay: Stay, whole?: number): void {
    const viewing = this.viewings.get(stay)
    this.viewings.delete(stay)
    if (!viewing || !whole || this.isPaused) return
    const { work, music, cutAt = Infinity } = viewing
    const seconds = Math.round(10 * Math.min(whole, CAP, Math.max(1, cutAt - stay.began))) / 10
    const isCut = cutAt - stay.began < Math.min(whole, CAP)
    const visit = {
      endedAt: Math.round(this.moment),
      panel: stay.panel,
      crowd: stay.crowd,
      seconds,
      work,
      music,
      isCut,
    }
    if (stay.crowd === 1) this.spellOf(stay.panel, work).drawn++
    this.credit(visit)
    addVisit(this.db, this.stored.id, visit)
  }

  /** Attention is energy. */
  private credit(visit: Visit): void {
    const { dwell, herds } = this.state
    hear(dwell, visit)
    const own = this.wall.at(visit.panel)?.herd
    for (const [name, herd] of Object.entries(herds)) {
      const earns = name === own || (name === MUSIC && visit.music)
      if (earns)
        herd.energy = Math.min(
          MOST_ENERGY * this.plan.pace,
          herd.energy + (visit.seconds / dwell.usualSeconds || 0),
        )
      if (name === own)
        [herd.passing.visits, herd.passing.seconds] = [
          herd.passing.visits + 1,
          herd.passing.seconds + visit.seconds,
        ]
      // A display that is dark, or that no sensor sees, has not been passed by.
      const places = this.wall.places.filter((place) => place.herd === name)
      if (places.some((place) => this.counts(place) && this.sensing.isSensed(place.panel)))
        herd.passing.room++
    }
  }

  sense(sensor: Sensor, zone: string, people: number | readonly number[]): void {
    this.sensing.sense(sensor, zone, people, this.clock)
  }

  fail = (sensor: Sensor, cause?: string): void => this.sensing.fail(sensor, cause)

  read = (): Readings =>
    this.sensing.read(
      panelsOf(this.plan).map(({ panel }) => panel),
      this.clock,
    )

  /** A work's turn starts when it comes into view. */
  see(place: Place, work?: number): void {
    if (work === place.seen) return
    for (const [stay, viewing] of this.viewings) if (stay.panel === place.panel) viewing.cutAt ??= this.clock
    if (place.seen) place.since = this.clock
    place.seen = work
  }

  hold(panel: number): void {
    const place = this.wall.at(panel)
    if (place) place.heldUntil = place.heldUntil > this.clock ? 0 : this.clock + HOLD
  }

  isHeld = ({ heldUntil }: Place): boolean => heldUntil > this.clock

  /** Changes to the herds take turns. */
  private chore(work: () => Promise<unknown>): Promise<unknown> {
    this.choresWaiting++
    const done = this.chores.then(work).finally(() => this.choresWaiting--)
    this.chores = done.catch(() => {})
    return done
  }

  private openDay(day: string): void {
    const { db, stored, state } = this
    state.day = day
    newDay(state.dwell)
    addDay(db, stored.id, day, state)
    trimShow(db, stored.id, KEPT.days, KEPT.visits)
  }

  private hang(seconds: number): void {
    const { sensing, clock } = this
    const isWatched = (panel: number): boolean => sensing.peopleAt(panel, clock - CAP) > 0
    for (const place of this.wall.places) {
      const { panel, seen: work } = place
      if (work && this.counts(place) && sensing.isSensed(panel) && sensing.peopleAt(panel) === 0)
        this.spellOf(panel, work).seconds += seconds
      this.wall.turn(place, this.state, clock, isWatched)
      if (!this.hasWindows) this.see(place, place.work)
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
    if (!this.isOpen) return undefined
    this.hang(seconds)
    if (this.clock >= next.spell) {
      for (const spell of this.spells.values()) hearSpell(this.state.dwell, spell)
      this.spells.clear()
      next.spell = this.clock + SPELL
    }
    if (this.choresWaiting > 0) return undefined
    if (this.clock >= next.saving || !this.state.day) {
      next.saving = this.clock + SAVING
      if (dayOf(moment) !== this.state.day) this.openDay(dayOf(moment))
      this.herds.save()
    }
    if (this.clock < next.birth) return undefined
    const birth = this.herds.due(this.wall.works)
    next.birth = this.clock + (birth ? BIRTH_GAP / this.herds.pens.length : LOOKING)
    return birth && this.chore(birth).catch(this.onfault)
  }

  /** The work and its descendants leave the wall at once, and for good. */
  ban(work: number): Promise<unknown> {
    return this.chore(async () => {
      banWork(this.db, this.stored.id, work)
      await this.herds.fill()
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
      this.herds.save()
    })
  }

  /** The works of that morning come back, as a new branch. Bans stand, and nothing is erased. */
  returnTo(day: string): Promise<unknown> {
    return this.chore(async () => {
      const then = stateOf<State>(this.db, this.stored.id, day)
      if (!then) throw new Error(`the show has no record of ${day}`)
      this.herds.save()
      await this.herds.restore(then)
    })
  }
}
