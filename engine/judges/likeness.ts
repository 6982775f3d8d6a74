// How like a target picture a preview is.
import type { Image } from '../phenotype/types.ts'

/** One less the root-mean-square error of red, green and blue: 1 for a copy, 0 for white against black. */
export function likeness(preview: Image, target: Image): number {
  if (preview.width !== target.width || preview.height !== target.height)
    throw new Error('a likeness needs two pictures of the same size')
  const [a, b] = [preview.data, target.data]
  let sum = 0
  for (let at = 0; at < a.length; at += 4)
    sum += (a[at] - b[at]) ** 2 + (a[at + 1] - b[at + 1]) ** 2 + (a[at + 2] - b[at + 2]) ** 2
  return 1 - Math.sqrt(sum / (0.75 * a.length)) / 255
}
