// Averages samples in linear light, for the phenotypes that are drawn without the SIMD path.
import { toLinear } from '../field/math/colour.ts'
import type { Exposure, Size } from './types.ts'

const STEPS = 4080

/** A curve from 0..1, as straight lines between many points on it. */
function tabulated(curve: (value: number) => number): (value: number) => number {
  let table: Float64Array | undefined
  return (value) => {
    table ??= Float64Array.from({ length: STEPS + 2 }, (_, step) => curve(step / STEPS))
    const step = (value * STEPS) | 0
    return table[step] + (table[step + 1] - table[step]) * (value * STEPS - step)
  }
}

const lightOf = tabulated((value) => toLinear(value) as number)
// By the square root of the light, in which the curve is nearly straight.
const valueByRoot = tabulated((root) =>
  root ** 2 < 0.0031308 ? 12.92 * root ** 2 : 1.055 * root ** (2 / 2.4) - 0.055,
)

/** Gathers the samples of one pixel after another. */
export class Gatherer {
  private red = 0
  private green = 0
  private blue = 0
  private cover = 0

  /** From sRGB and alpha, each 0 to 255. */
  add(colours: ArrayLike<number>, at: number): void {
    const alpha = colours[at + 3] / 255
    this.red += alpha * lightOf(colours[at] / 255)
    this.green += alpha * lightOf(colours[at + 1] / 255)
    this.blue += alpha * lightOf(colours[at + 2] / 255)
    this.cover += alpha
  }

  drain(count: number, into: Exposure, at: number): void {
    const cover = this.cover || 1
    into[at] = 0xffff * valueByRoot(Math.sqrt(Math.min(1, this.red / cover))) + 0.5
    into[at + 1] = 0xffff * valueByRoot(Math.sqrt(Math.min(1, this.green / cover))) + 0.5
    into[at + 2] = 0xffff * valueByRoot(Math.sqrt(Math.min(1, this.blue / cover))) + 0.5
    into[at + 3] = (0xffff * this.cover) / count + 0.5
    this.red = this.green = this.blue = this.cover = 0
  }
}

/** A picture `samples` times as wide and high, brought down to size. It is in sRGB and alpha, each 0 to 255. */
export function averaged(
  colours: Float32Array | Uint8Array,
  { width, height }: Size,
  samples: number,
): Exposure {
  const exposure = new Uint16Array(4 * width * height)
  const gatherer = new Gatherer()
  const stride = 4 * width * samples
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const first = samples * (y * stride + 4 * x)
      let isFlat = true
      for (let row = first; isFlat && row < first + samples * stride; row += stride)
        for (let at = 0; isFlat && at < 4 * samples; at++)
          isFlat = colours[row + at] === colours[first + (at & 3)]
      if (isFlat) {
        for (let channel = 0; channel < 4; channel++)
          exposure[to + channel] = 257 * colours[first + channel] + 0.5
        continue
      }
      for (let row = first; row < first + samples * stride; row += stride)
        for (let at = 0; at < 4 * samples; at += 4) gatherer.add(colours, row + at)
      gatherer.drain(samples * samples, exposure, to)
    }
  }
  return exposure
}
