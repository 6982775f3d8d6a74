// Finds a show its newcomers: works that are safe in public, and unlike those that they join.
import { panelAspect, type ShowPlan } from '../api/show.ts'
import { seedFrom } from '../evolution/random.ts'
import { gap, type Traits } from '../evolution/statistics.ts'
import type { Database } from '../library/database.ts'
import { getWork, type NewWork } from '../library/works.ts'
import { PINWHEEL_SIDE } from '../phenotype/pinwheel.ts'
import type { Size } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import { raise } from '../studio/nursery.ts'
import { settle } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { pensOf } from './state.ts'

export type Pen = ReturnType<typeof pensOf>[number]

/** A work that the library has, or one that it is yet to be given. */
export type Newcomer = { traits: number[] } & ({ work: number } | NewWork)

export interface Wanted {
  pen: Pen
  count: number
  parents: readonly number[]
  strength: number
  seed: number
  /** It must be at least `apart` from each of these. */
  company: readonly Traits[]
  apart: number
}

const ROUNDS = 4
const TICKET: Ticket = { urgency: 'soon' }

export class Midwife {
  /** Those that are plugged in. */
  screens: readonly Size[] = []
  private readonly db: Database
  private readonly painter: Painter
  private readonly plan: ShowPlan

  constructor(db: Database, painter: Painter, plan: ShowPlan) {
    this.db = db
    this.painter = painter
    this.plan = plan
  }

  /** A work may migrate, and a display may be given any screen, so it must be fit for them all. */
  aspectsOf(species: string): number[] {
    const planned = pensOf(this.plan).flatMap((pen) => (pen.species === species ? pen.aspect : []))
    const real = this.screens.flatMap((screen) =>
      this.plan.displays.map(({ panels }) => panelAspect({ panels, screen })),
    )
    return [...new Set([...planned, ...(species === this.plan.species ? real : [])])]
  }

  /** Gives the traits of a work that is fit to show. */
  async vet(specimen: Specimen): Promise<number[] | undefined> {
    const subject = await this.painter.subject(specimen, PINWHEEL_SIDE)
    const traits = await this.painter.pool.run(
      'vet',
      { ...subject, aspects: this.aspectsOf(specimen.species) },
      TICKET,
    )
    return traits?.map((trait) => Math.round(1000 * trait) / 1000 || 0)
  }

  /** May give fewer than were wanted. Each round that falls short is bolder than the last. */
  async deliver({ pen, count, parents, strength, seed, company, apart }: Wanted): Promise<Newcomer[]> {
    const { species, aspect } = pen
    const { animated, palette, photos, locks } = this.plan
    const wishes = settle(species, {
      animated,
      photos,
      music: locks,
      palette: species === this.plan.species ? palette : null,
    })
    const genomes = parents.map((id) => getWork(this.db, id).genome)
    const born: Newcomer[] = []
    for (let round = 0; round < ROUNDS && born.length < count; round++) {
      const brood = {
        species,
        aspect,
        wishes,
        vary: null,
        parents: genomes,
        count: count - born.length + round,
        seed: seedFrom(seed, round),
      }
      const hatchlings = await raise(
        this.painter,
        { ...brood, strength: Math.min(1, strength + 0.15 * round) },
        TICKET,
      )
      for (const { genome, variation, seed, parents: used } of hatchlings) {
        const traits = born.length < count && (await this.vet({ species, genome }))
        const near = [...company, ...born.map((each) => each.traits)]
        if (!traits || near.some((other) => gap(traits, other) <= apart / (1 + round))) continue
        born.push({ species, genome, variation, seed, traits, parents: used.map((at) => parents[at]) })
      }
    }
    return born
  }
}
