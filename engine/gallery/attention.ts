// Turns stays at panels into evidence about works, and into energy for their herds.
import { CAP, hear, hearSpell, type Spell, type Visit } from '../judges/dwell/dwell.ts'
import { addVisit, visitsAfter } from '../library/shows.ts'
import type { Herdbook } from './herdbook.ts'
import { MOST_ENERGY } from './selection.ts'
import type { Stay } from './sensing.ts'
import { MUSIC } from './state.ts'
import type { Place } from './wall.ts'

interface Viewing {
  work: number
  music: number | null
  /** When the work left, if it did. */
  cutAt?: number
}

export class Attention {
  private readonly book: Herdbook
  private readonly places: readonly Place[]
  private readonly isOpenTo: (place: Place) => boolean
  private readonly viewings = new Map<Stay, Viewing>()
  private readonly spells = new Map<number, Spell>()

  /** `isOpenTo` says whether a visit to a place would be noticed and would count. */
  constructor(book: Herdbook, places: readonly Place[], isOpenTo: (place: Place) => boolean) {
    this.book = book
    this.places = places
    this.isOpenTo = isOpenTo
  }

  /** Takes in the visits that were stored after the state last was. */
  catchUp(): void {
    const { db, show, state } = this.book
    if (state.savedAt) for (const visit of visitsAfter(db, show.id, state.savedAt)) this.credit(visit)
  }

  began(stay: Stay, work: number, music: number | null): void {
    this.viewings.set(stay, { work, music })
  }

  cut(panel: number, now: number): void {
    for (const [stay, viewing] of this.viewings) if (stay.panel === panel) viewing.cutAt ??= now
  }

  /** With no seconds, it was no visit. */
  ended(stay: Stay, whole?: number): void {
    const viewing = this.viewings.get(stay)
    this.viewings.delete(stay)
    if (!viewing || !whole) return
    const { work, music, cutAt = Infinity } = viewing
    const { panel, crowd, began } = stay
    const seconds = Math.round(10 * Math.min(whole, CAP, Math.max(1, cutAt - began))) / 10
    const isCut = cutAt - began < Math.min(whole, CAP)
    const visit = { endedAt: Math.round(this.book.now()), panel, crowd, seconds, work, music, isCut }
    if (crowd === 1) this.spellOf(panel, work).drawn++
    this.credit(visit)
    addVisit(this.book.db, this.book.show.id, visit)
  }

  spellOf(panel: number, work: number): { seconds: number; drawn: number } {
    const spell = this.spells.get(panel) ?? this.spells.set(panel, new Map()).get(panel)!
    return spell.get(work) ?? spell.set(work, { seconds: 0, drawn: 0 }).get(work)!
  }

  closeSpells(): void {
    for (const spell of this.spells.values()) hearSpell(this.book.state.dwell, spell)
    this.spells.clear()
  }

  private credit(visit: Visit): void {
    const { state, show } = this.book
    hear(state.dwell, visit)
    // Whatever the clock says, no visit is taken in twice.
    state.savedAt = Math.max(state.savedAt, visit.endedAt)
    const own = this.places.find(({ panel }) => panel === visit.panel)?.herd
    const worth = visit.seconds / state.dwell.usualSeconds
    for (const [name, herd] of Object.entries(state.herds)) {
      if (Number.isFinite(worth) && (name === own || (name === MUSIC && visit.music)))
        herd.energy = Math.min(MOST_ENERGY * show.plan.pace, herd.energy + worth)
      if (name === own) {
        herd.passing.visits++
        herd.passing.seconds += visit.seconds
      }
      // A display that is dark, or that no sensor sees, has not been passed by.
      if (this.places.some((place) => place.herd === name && this.isOpenTo(place))) herd.passing.room++
    }
  }
}
