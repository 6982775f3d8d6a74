// The difference between neighbouring areas at several sizes, in the manner of the global contrast factor.
import type { Image } from '../../phenotype/types.ts'
import { substance } from './substance.ts'
import { halved, meanStep, tonesOf } from './tones.ts'

/** For areas of 2, 4, 8 and 16 pixels. The middle sizes count most, and static averages out of all of them. */
const WEIGHTS = [0.15, 0.3, 0.35, 0.2]
/** No picture is black against white at every size at once, and few founders come near this. */
const BOLDEST = 50

export function contrast(image: Image): number {
  const full = tonesOf(image)
  let [tones, sum] = [full, 0]
  for (const weight of WEIGHTS) {
    tones = halved(tones)
    // The weakest direction counts, or plain stripes would beat everything.
    const diagonal = Math.min(meanStep(tones, 1, 1), meanStep(tones, -1, 1)) / Math.SQRT2
    sum += weight * Math.min(meanStep(tones, 1, 0), meanStep(tones, 0, 1), diagonal)
  }
  return Math.tanh(sum / BOLDEST) * substance(full)
}
