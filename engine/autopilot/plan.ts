// Turns what was asked of a run into a plan that holds everything the run needs.
import { basename } from 'node:path'
import { RUN_LIMITS, type Course } from '../api/autopilot.ts'
import { mediumOfExhibit, type Tutor } from '../critics/tutor.ts'
import { DEFAULT_SEARCH, type SearchOptions } from '../evolution/options.ts'
import { sum } from '../evolution/statistics.ts'
import { tidy } from '../evolution/variation.ts'
import { concerning } from '../failure.ts'
import { openCritic } from '../formats/critic.ts'
import { readPhotoFile } from '../formats/open.ts'
import { readCropped } from '../formats/photo.ts'
import { mediumOf } from '../judges/critic/critic.ts'
import { axesFor, measuresFor, type Judge } from '../judges/panel.ts'
import { searchKept } from '../library/collection.ts'
import { getCritic, type Exhibit } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import type { Settings } from '../library/projects.ts'
import { getWork } from '../library/works.ts'
import { lensFor } from '../phenotype/descriptor/lens.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import { sizeWithShortSide } from '../phenotype/view.ts'
import { speciesById, speciesOfKind } from '../species/index.ts'
import { freshSeed } from '../studio/settings.ts'

export interface Plan {
  species: string
  settings: Settings
  /** Their weights add up to 1. */
  judges: Judge[]
  /** What the lineage calls them. */
  judge: string
  search: SearchOptions
  /** Of a map; otherwise none. */
  axes: string[]
  starters: number[]
  limit: number
  stopsAtPlateau: boolean
  /** The project's place follows the run. */
  leads: boolean
}

const MOST_KEPT = 100

/** Who the library says chose a run's parents and gave its scores. */
export const signatureOf = ({ judge }: Plan): string => `autopilot: ${judge}`

/** The kept works of the same kind as a species, newest first. */
export const keptLike = (db: Database, species: string): number[] =>
  searchKept(db, { species: speciesOfKind(speciesById(species).kind) })

export async function planRun(
  db: Database,
  tutor: Tutor,
  { species, settings }: Pick<Plan, 'species' | 'settings'>,
  course: Course,
): Promise<Omit<Plan, 'starters' | 'leads'>> {
  const { kind } = speciesById(species)
  const medium = mediumOf(kind)

  async function exemplars(paths?: string[]): Promise<Exhibit[]> {
    if (!paths)
      return keptLike(db, species).map((work) => ({ ...getWork(db, work), aspect: settings.aspect }))
    const read = await tutor.readAll(paths)
    return read.flatMap((each, at) => {
      if (typeof each === 'string') throw new Error(each)
      if (mediumOfExhibit(each[0]) !== medium) throw new Error(`${paths[at]} is not ${medium}`)
      return each
    })
  }

  async function seat(choice: Course['judges'][number]): Promise<Judge> {
    switch (choice.kind) {
      case 'novelty':
        return { ...choice, label: 'Novelty' }
      case 'measure': {
        const measure = measuresFor(kind).find(({ id }) => id === choice.id)
        if (measure) return { ...choice, label: measure.label }
        const names = [...measuresFor(kind).map(({ id }) => id), 'novelty', 'coevolution'].join(', ')
        throw new Error(
          `"${choice.id.slice(0, 60)}" is neither a file nor a judge of ${medium}; choose ${names}`,
        )
      }
      case 'critic': {
        const { source, weight } = choice
        const critic =
          typeof source === 'number'
            ? getCritic(db, source).critic
            : await concerning(source, () => openCritic(source))
        const { name, lens, committee } = critic
        if (critic.medium !== medium)
          throw new Error(`the critic "${name}" judges ${critic.medium}, not ${medium}`)
        if (committee.members.length === 0) throw new Error(`the critic "${name}" has learned nothing yet`)
        return { kind: 'critic', weight, label: name, taste: { lens, committee } }
      }
      case 'likeness': {
        const { path, weight } = choice
        if (kind === 'score') throw new Error('music cannot resemble a picture')
        const size = sizeWithShortSide(PREVIEW_SIDE, settings.aspect)
        const pixels = await concerning(path, async () => readCropped(await readPhotoFile(path), size))
        return {
          kind: 'likeness',
          weight,
          label: `Likeness to ${basename(path)}`,
          target: Buffer.from(pixels).toString('base64'),
        }
      }
      case 'rivals': {
        const exhibits = (await exemplars(choice.paths)).slice(0, MOST_KEPT)
        if (exhibits.length < RUN_LIMITS.fewestKept)
          throw new Error(
            `coevolution needs at least ${RUN_LIMITS.fewestKept} kept works, and there are ${exhibits.length}`,
          )
        const lens = lensFor(kind, 'quick')
        const kept = (await tutor.describe(exhibits, lens, { urgency: 'now' })).map((row) =>
          Array.from(row, tidy),
        )
        return { kind: 'rivals', weight: choice.weight, label: 'Passing for kept works', lens, kept }
      }
    }
  }

  const { judges: chosen, generations, limit, axes: wanted, seed = freshSeed(), ...rest } = course
  const whole = sum(chosen.map(({ weight }) => weight))
  const judges = await Promise.all(chosen.map((choice) => seat({ ...choice, weight: choice.weight / whole })))
  const given = Object.entries(rest).filter(([name, value]) => name in DEFAULT_SEARCH && value !== undefined)
  const search: SearchOptions = { ...DEFAULT_SEARCH, ...Object.fromEntries(given), seed }
  const known = axesFor(kind).map(({ id }) => id)
  const axes = search.way === 'map-elites' ? (wanted ?? known.slice(0, 2)) : []
  if (!axes.every((axis) => known.includes(axis)) || new Set(axes).size < axes.length)
    throw new Error(`a map's axes are two of ${known.join(', ')}`)
  const judge = judges.map(({ label }) => label).join(' + ')
  return {
    species,
    settings,
    judges,
    judge,
    search,
    axes,
    limit: generations ?? limit,
    stopsAtPlateau: !generations,
  }
}
