// Everything that a worker thread can be asked to do. Each job is a pure function of its request.
import { emitGlsl } from '../field/glsl.ts'
import { compressBand, type PngBand } from '../formats/png.ts'
import { opinionOf, type Taste } from '../judges/critic/critic.ts'
import type { Opinion } from '../judges/critic/index.ts'
import { costOf, draw, moves } from '../phenotype/draw.ts'
import { flashes, LOOP_SECONDS, safeLoopSeconds } from '../phenotype/flashing.ts'
import { changedShare, glanceAt, PREVIEW_SIDE, type Glance } from '../phenotype/glance.ts'
import { gritOf } from '../phenotype/grit.ts'
import { impressionOf, type Impression } from '../phenotype/score/impression.ts'
import type { Band, Framing, Image, Phenotype, Shown, View } from '../phenotype/types.ts'
import { plainView, sizeWithShortSide } from '../phenotype/view.ts'
import { conceive, type Child, type Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { criticJobs, rowOf } from './critic-jobs.ts'
import { previewPrint, printFile } from './print-jobs.ts'
import { candidateOf, phenotypes, texelsFor, type Photos, type Subject } from './subjects.ts'
import { trialJobs } from './trial-jobs.ts'
import { vet } from './vet-job.ts'

function drawBand({ specimen, photos, view, band }: Subject & { view: View; band: Band }): Image {
  const phenotype = phenotypes.memo(specimen)
  return draw(phenotype, view, texelsFor(phenotype, photos), band)
}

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
  taste?: Taste
}

const shownOf = ({ positions, indices, normals, colours, material, bounds, shadow }: Shown): Shown => ({
  positions,
  indices,
  normals,
  colours,
  material,
  bounds,
  shadow,
})

function hatch({
  species,
  parents,
  mating,
  eggs,
  photos,
  viewing,
  withMeshes,
  taste,
}: Hatching): Hatchling[] {
  const genomes = parents.map((text) => JSON.parse(text).genome)
  const parentCost = Math.max(0, ...parents.map((text) => costOf(phenotypes.memo(text))))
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
      opinion:
        taste &&
        opinionOf(
          taste.committee,
          rowOf(candidateOf(phenotype, photos, viewing.aspect, seen.preview), taste.lens),
        ),
      shown: withMeshes && phenotype.kind === 'mesh' ? shownOf(phenotype) : undefined,
    }
  })
}

export interface Motion {
  /** The length of the loop, or 0 for a work that stays still. */
  seconds: number
  /** It would move, but cannot be made safe. */
  flashes?: boolean
  /** Defines `picture(x, y, phase)`. */
  glsl: string
  texels?: Int32Array
  cost: number
}

function motion({
  specimen,
  photos,
  aspect,
  framing,
}: Subject & { aspect: number; framing: Framing }): Motion {
  const phenotype = phenotypes.memo(specimen)
  const texels = texelsFor(phenotype, photos)
  const seconds = safeLoopSeconds(phenotype, { aspect, framing, texels })
  if (seconds === 0 || phenotype.kind !== 'field')
    return { seconds: 0, flashes: moves(phenotype), glsl: '', cost: 0 }
  return { seconds, glsl: emitGlsl(phenotype.graph), texels, cost: costOf(phenotype) }
}

function mesh({ specimen }: Subject): Shown {
  const phenotype = phenotypes.memo(specimen)
  if (phenotype.kind !== 'mesh') throw new Error('only sculpture has a mesh')
  return shownOf(phenotype)
}

export const jobs = {
  ...criticJobs,
  ...trialJobs,
  mesh,
  previewPrint,
  printFile,
  hatch,
  motion,
  vet,
  drawBand,
  look: ({ specimen, photos, viewing }: Subject & { viewing: Viewing }): Look =>
    look(phenotypes.memo(specimen), photos, viewing),
  pngBand: (request: Parameters<typeof drawBand>[0]): PngBand => compressBand(drawBand(request)),
}

export type Jobs = typeof jobs
