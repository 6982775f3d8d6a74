// What hangs on each panel, and when it changes.
import { panelsOf, type ShowPlan } from '../api/show.ts'
import type { Random } from '../evolution/random.ts'
import { CAP } from '../judges/dwell/dwell.ts'
import { isNewborn } from './selection.ts'
import { MUSIC, type State } from './state.ts'

export interface Place {
  /** 0 for the music. */
  panel: number
  herd: string
  work?: number
  /** What visitors can see, which lags while the next work is being drawn. */
  seen?: number
  since: number
  /** A visitor has asked for it to stay until then. */
  heldUntil: number
}

/** A newborn comes round this much more often, until it has had a fair showing. */
const NEWBORNS_FAVOUR = 2.5
/** A piece of music plays for this many turns. */
const MUSIC_TURNS = 2
/** The seconds after which a work that has not come into view is given up. */
const PATIENCE = 300

export class Wall {
  readonly places: Place[]
  /** Never hung, whatever the herds hold. */
  readonly barred = new Set<number>()
  private readonly plan: ShowPlan
  private readonly random: Random
  private readonly lastHung = new Map<number, number>()

  constructor(plan: ShowPlan, random: Random) {
    this.plan = plan
    this.random = random
    const panels = panelsOf(plan).map(({ panel, display }) => ({ panel, herd: `${display}` }))
    this.places = [...panels, ...(plan.music ? [{ panel: 0, herd: MUSIC }] : [])].map((place) => ({
      ...place,
      since: 0,
      heldUntil: 0,
    }))
  }

  get works(): Set<number> {
    return new Set(this.places.flatMap(({ work, seen }) => [work, seen].filter((each) => each !== undefined)))
  }

  at = (panel: number): Place | undefined => this.places.find((place) => place.panel === panel)

  /** Whoever has waited longest, give or take, so that works and panels pair up by chance. */
  private nextFor({ herd }: Place, { herds, dwell, traits }: State, now: number): number | undefined {
    for (const work of this.lastHung.keys()) if (!traits[work]) this.lastHung.delete(work)
    const hanging = this.works
    const claim = (work: number): number =>
      (now - (this.lastHung.get(work) ?? -1e6)) *
      this.random.between(0.5, 1.5) *
      (isNewborn(dwell, work, this.plan.pace) ? NEWBORNS_FAVOUR : 1)
    const free = herds[herd].works.filter(
      (work) => !hanging.has(work) && !this.barred.has(work) && work !== herds[herd].pinned,
    )
    return free.map((work) => ({ work, claim: claim(work) })).sort((a, b) => b.claim - a.claim)[0]?.work
  }

  /** Changes a panel if its turn is over. A watched work stays on, within reason. */
  turn(place: Place, state: State, now: number, isWatched: (panel: number) => boolean): void {
    const { works, pinned: asked } = state.herds[place.herd]
    const pinned = this.barred.has(asked!) ? null : asked
    const { work, panel, since, heldUntil } = place
    const kept = this.places.find(({ herd }) => herd === place.herd) === place ? pinned : null
    const isComing = panel > 0 && place.seen !== work
    const overdue = now - since - this.plan.turn * (panel ? 1 : MUSIC_TURNS) - (isComing ? PATIENCE : 0)
    const mayStay = work !== undefined && works.includes(work) && work !== pinned && !this.barred.has(work)
    if (
      kept
        ? work === kept
        : mayStay && (overdue < 0 || now < heldUntil || (overdue < CAP && isWatched(panel)))
    )
      return
    const next = kept ?? this.nextFor(place, state, now)
    if (work) this.lastHung.set(work, now)
    // The first turns are cut short by degrees, so that panels do not change together.
    const stagger = work ? 0 : (this.plan.turn * this.places.indexOf(place)) / this.places.length / 2
    Object.assign(place, { work: next ?? (mayStay ? work : undefined), since: now - stagger, heldUntil: 0 })
  }
}
