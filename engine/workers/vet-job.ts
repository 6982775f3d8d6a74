// Checks a work before a show puts it in front of the public.
import { verdictOn } from '../judges/panel.ts'
import { draw, moves } from '../phenotype/draw.ts'
import { flashesTurning, safeLoopSeconds } from '../phenotype/flashing.ts'
import { hasPinwheel, PINWHEEL_SIDE } from '../phenotype/pinwheel.ts'
import { SLOW_TURN, WHOLE, type View } from '../phenotype/types.ts'
import { plainView, sizeWithShortSide } from '../phenotype/view.ts'
import { candidateOf, phenotypes, texelsFor, type Subject } from './subjects.ts'

/** A moving work is looked at this many times in its loop, and a form in its turn. */
const MOMENTS = 4

/** Gives the traits of a work that is fit to show in frames of these shapes, and nothing for any other. */
export function vet({ specimen, photos, aspects }: Subject & { aspects: number[] }): number[] | undefined {
  const phenotype = phenotypes.memo(specimen)
  const texels = texelsFor(phenotype, photos)
  const isForm = phenotype.kind === 'mesh'
  const flashing = isForm
    ? flashesTurning(phenotype, SLOW_TURN)
    : moves(phenotype) && aspects.some((aspect) => safeLoopSeconds(phenotype, { aspect, texels }) === 0)
  if (flashing) return undefined

  // A frame shows all that a squarer one does, and only a field goes on beyond the square.
  const frames = new Set(phenotype.kind === 'field' ? [Math.min(...aspects), Math.max(...aspects)] : [1])
  const views = [...frames].flatMap((aspect) =>
    Array.from({ length: isForm || moves(phenotype) ? MOMENTS : 1 }, (_, at): View => ({
      ...plainView(sizeWithShortSide(PINWHEEL_SIDE, aspect)),
      ...(isForm ? { framing: { ...WHOLE, turn: at / MOMENTS } } : { phase: at / MOMENTS }),
    })),
  )
  if (
    views.some((view, at) =>
      hasPinwheel(draw(phenotype, view, texels), views.length < MOMENTS || at % 2 === 0),
    )
  )
    return undefined
  return verdictOn(candidateOf(phenotype, photos, 1), [], []).traits
}
