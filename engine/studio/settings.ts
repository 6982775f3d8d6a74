// A project's settings: their defaults, and keeping them consistent.
import { randomInt } from 'node:crypto'
import type { SpeciesInfo } from '../api.ts'
import { seedFrom } from '../evolution/random.ts'
import { mediumOf } from '../judges/critic/critic.ts'
import type { NewProject, Settings } from '../library/projects.ts'
import { ROLL_ASPECT } from '../phenotype/score/types.ts'
import { ASPECTS, isFree, NO_WISHES, type Species } from '../species/contract.ts'
import { speciesById } from '../species/index.ts'
import { DEFAULT_STRENGTH } from './nursery.ts'

const DEFAULTS: Settings = {
  ...NO_WISHES,
  tiles: 12,
  strength: DEFAULT_STRENGTH,
  aspect: 1,
  vary: null,
  locked: [],
  assist: null,
}

export function infoOf({ id, kind, group, style, about, takesPhotos, variations }: Species): SpeciesInfo {
  const aspects = ASPECTS.filter((aspect) => variations.some((variation) => variation.aspect === aspect))
  return { id, kind, medium: mediumOf(kind), group, style, about, takesPhotos, aspects }
}

/** Drops whatever the species cannot do, and any lock or "vary only" that would leave nothing to vary. */
export function settle(species: string, changes: Partial<Settings>, current = DEFAULTS): Settings {
  const { kind, aspects, takesPhotos } = infoOf(speciesById(species))
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  const settings: Settings = { ...current, ...Object.fromEntries(given) }
  settings.animated &&= aspects.includes('motion')
  if (!takesPhotos) settings.photos = []
  if (kind === 'score') settings.aspect = ROLL_ASPECT
  else settings.music = {}
  settings.locked = aspects.filter((aspect) => settings.locked?.includes(aspect))
  if (!aspects.some((aspect) => isFree(aspect, settings))) settings.locked = []
  if (settings.vary && !(aspects.includes(settings.vary) && isFree(settings.vary, settings)))
    settings.vary = null
  return settings
}

let seedsDrawn = 0

/** By chance, unless CULTIVAR_SEED is set to make a whole run repeatable. */
export function freshSeed(): number {
  const fixed = process.env.CULTIVAR_SEED
  return fixed ? seedFrom(fixed, seedsDrawn++) : randomInt(2 ** 32)
}

export function draftProject(name: string, species: string, changes: Partial<Settings>): NewProject {
  return { name, species, settings: settle(species, changes), seed: freshSeed() }
}
