// Left to itself, every measure has a worthless optimum: a blank is perfectly symmetric, and static compresses
// worst. So each is multiplied by how far the picture is from both. That is judged patch by patch, or a picture
// that is half blank and half static would pass.
import { ramp, type Tones } from './tones.ts'

const PATCH = 8
const AREA = PATCH * PATCH
const MIDDLE = (PATCH - 1) / 2
/** The sum over a patch of the squared distance from its middle, along one axis. */
const MOMENT = (AREA * (AREA - 1)) / 12

export interface Texture {
  /** The share of the picture that shows more than a smooth gradient, and is not static. */
  detailed: number
  /** The share in which a pixel says little of its neighbours. */
  noisy: number
}

function patchAt({ width, values }: Tones, corner: number): Texture {
  let [sum, squares, byX, byY, steps] = [0, 0, 0, 0, 0]
  for (let y = 0; y < PATCH; y++) {
    for (let x = 0, at = corner + y * width; x < PATCH; x++, at++) {
      const value = values[at]
      const across = x > 0 ? value - values[at - 1] : 0
      const down = y > 0 ? value - values[at - width] : 0
      sum += value
      squares += value * value
      byX += value * x
      byY += value * y
      steps += across * across + down * down
    }
  }
  const variance = squares / AREA - (sum / AREA) ** 2
  const ofGradient = ((byX - MIDDLE * sum) ** 2 + (byY - MIDDLE * sum) ** 2) / (MOMENT * AREA)
  const visible = ramp(Math.sqrt(Math.max(0, variance - ofGradient)), 1, 10)
  // Unrelated neighbours differ by twice the variance, which makes this 1. A sharp edge gives about 0.3.
  const jitter = steps / (2 * (AREA - PATCH)) / (2 * variance + 1)
  const noise = ramp(jitter, 0.35, 0.85)
  return { detailed: visible * (1 - noise), noisy: visible * noise }
}

export function textureOf(tones: Tones): Texture {
  const [columns, rows] = [Math.floor(tones.width / PATCH), Math.floor(tones.height / PATCH)]
  const whole = { detailed: 0, noisy: 0 }
  for (let at = 0; at < columns * rows; at++) {
    const left = Math.floor(((at % columns) * tones.width) / columns)
    const top = Math.floor((Math.floor(at / columns) * tones.height) / rows)
    const { detailed, noisy } = patchAt(tones, top * tones.width + left)
    whole.detailed += detailed / (columns * rows)
    whole.noisy += noisy / (columns * rows)
  }
  return whole
}

/** 1 for a picture with no static in it, and 0 for one that is all static. */
export const clarity = ({ noisy }: Texture): number => (1 - noisy) ** 2

/** 0 for a blank, a gradient or static. It is nearly 1 once half the picture has detail, so calm areas cost little. */
export function substance(tones: Tones): number {
  const texture = textureOf(tones)
  return (1 - (1 - texture.detailed) ** 4) * clarity(texture)
}
