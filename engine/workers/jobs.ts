// Everything that a worker thread can be asked to do. Each job is a pure function of its request.
import { emitGlsl } from '../field/glsl.ts'
import { webpOf } from '../formats/webp.ts'
import { costOf, moves } from '../phenotype/draw.ts'
import { safeLoopSeconds } from '../phenotype/flashing.ts'
import type { Framing, Shown, View } from '../phenotype/types.ts'
import { criticJobs } from './critic-jobs.ts'
import { exportJobs } from './export-jobs.ts'
import { nurseryJobs } from './nursery-jobs.ts'
import { drawBand, phenotypes, shownOf, texelsFor, type Subject } from './subjects.ts'
import { trialJobs } from './trial-jobs.ts'
import { upkeepJobs } from './upkeep-jobs.ts'
import { vet } from './vet-job.ts'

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

function thumbnail(request: Subject & { view: View }): Uint8Array {
  return webpOf(drawBand({ ...request, band: { first: 0, count: request.view.height } }))
}

export const jobs = {
  ...nurseryJobs,
  ...criticJobs,
  ...trialJobs,
  ...exportJobs,
  ...upkeepJobs,
  mesh,
  motion,
  thumbnail,
  vet,
  drawBand,
}

export type Jobs = typeof jobs
