// The nursery's jobs: making candidates, and taking a first look at them.
import type { Opinion } from '../judges/critic/index.ts'
import type { Lens } from '../phenotype/descriptor/lens.ts'
import { costOf, draw } from '../phenotype/draw.ts'
import { flashes, LOOP_SECONDS } from '../phenotype/flashing.ts'
import { changedShare, glanceAt, PREVIEW_SIDE, type Glance } from '../phenotype/glance.ts'
import { gritOf } from '../phenotype/grit.ts'
import { impressionOf, type Impression } from '../phenotype/score/impression.ts'
import type { Image, Phenotype, Shown } from '../phenotype/types.ts'
import { plainView, sizeWithShortSide } from '../phenotype/view.ts'
import { conceive, type Child, type Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { rowOf } from './critic-jobs.ts'
import { candidateOf, phenotypes, shownOf, texelsFor, type Photos, type Subject } from './subjects.ts'

export interface Viewing {
  aspect: number
  animated: boolean
}

export interface Look {
  preview: Image
  /** A later moment, for animated projects. */
  later?: Image
  glance: Glance
  grit: number
  cost: number
  /** About half of how far such a work usually is from a stranger. Forms all share one backdrop, so theirs is less. */
  reach: number
  /** For music, which the nursery judges by ear. */
  heard?: Impression
}

function look(phenotype: Phenotype, photos: Photos, { aspect, animated }: Viewing): Look {
  const texels = texelsFor(phenotype, photos)
  const view = plainView(sizeWithShortSide(PREVIEW_SIDE, aspect))
  const preview = draw(phenotype, view, texels)
  const glance = glanceAt(preview)
  const reach = 0.7 * glance.contrast + (phenotype.kind === 'mesh' ? 2 : 22)
  const later = animated ? draw(phenotype, { ...view, phase: 0.3 }, texels) : undefined
  return {
    preview,
    later,
    glance,
    reach,
    grit: gritOf(phenotype, texels),
    cost: costOf(phenotype),
    heard: phenotype.kind === 'score' ? impressionOf(phenotype) : undefined,
  }
}

export interface Hatchling extends Child, Look {
  /** In an animated project: it stands still, or it would have to be slowed to be safe. */
  badMotion: boolean
  /** A form's mesh, which is too slow to grow twice. */
  shown?: Shown
  /** What a critic sees of it. */
  row?: Float32Array
  /** Given only where a critic had a say in showing it. */
  opinion?: Opinion
}

export interface Hatching {
  species: string
  /** Specimens as JSON. */
  parents: string[]
  mating: Omit<Mating, 'parents'>
  eggs: { seed: number; turn: number }[]
  photos: Photos
  viewing: Viewing
  withMeshes?: boolean
  /** To describe each through. */
  lens?: Lens
}

function hatch({ species, parents, mating, eggs, photos, viewing, withMeshes, lens }: Hatching): Hatchling[] {
  const genomes = parents.map((text) => JSON.parse(text).genome)
  // A parent is seldom grown for its cost, since most children are within the usual budget.
  const parentCost = (): number => Math.max(0, ...parents.map((text) => costOf(phenotypes.memo(text))))
  return eggs.map(({ seed, turn }) => {
    const { phenotype, ...child } = conceive(
      speciesById(species),
      { ...mating, parents: genomes },
      seed,
      turn,
      parentCost,
    )
    const seen = look(phenotype, photos, viewing)
    const badMotion =
      seen.later !== undefined &&
      phenotype.kind === 'field' &&
      (changedShare(seen.preview, seen.later) < 0.04 ||
        flashes(phenotype, LOOP_SECONDS, { aspect: viewing.aspect, texels: texelsFor(phenotype, photos) }))
    return {
      ...child,
      ...seen,
      badMotion,
      row: lens && rowOf(candidateOf(phenotype, photos, viewing.aspect, seen.preview), lens),
      shown: withMeshes && phenotype.kind === 'mesh' ? shownOf(phenotype) : undefined,
    }
  })
}

export const nurseryJobs = {
  hatch,
  look: ({ specimen, photos, viewing }: Subject & { viewing: Viewing }): Look =>
    look(phenotypes.memo(specimen), photos, viewing),
}
