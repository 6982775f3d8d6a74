// How well a picture's hues fit one of Matsuda's schemes, turned to any angle on the colour wheel.
import type { Image } from '../../phenotype/types.ts'
import { substance } from './substance.ts'
import { ramp, tonesOf } from './tones.ts'

const HUES = 36

/** The widths of a main and a second sector, and where the second starts, to the nearest ten degrees. */
const SCHEMES = [
  { main: 9, second: 0, from: 0 }, // V: neighbours
  { main: 2, second: 2, from: 18 }, // I: opposites
  { main: 8, second: 2, from: 12 }, // L: neighbours, and an accent at a right angle
  { main: 8, second: 2, from: 30 }, // L, mirrored
  { main: 9, second: 2, from: 21 }, // Y: neighbours, and an opposite accent
  { main: 9, second: 9, from: 18 }, // X: two opposite families
]

/** The picture's mean chroma, from 0 to 1, shared out by hue. Greys belong to every scheme, and count for nothing. */
export function wheelOf({ data }: Image): Float64Array {
  const wheel = new Float64Array(HUES)
  for (let at = 0; at < data.length; at += 4) {
    const red = data[at]
    const green = data[at + 1]
    const blue = data[at + 2]
    const top = Math.max(red, green, blue)
    const chroma = top - Math.min(red, green, blue)
    if (chroma === 0) continue
    const turn =
      top === red
        ? 6 * chroma + green - blue
        : top === green
          ? 2 * chroma + blue - red
          : 4 * chroma + red - green
    wheel[Math.floor((turn * HUES) / (6 * chroma)) % HUES] += chroma
  }
  return wheel.map((chroma) => chroma / ((255 * data.length) / 4))
}

export function colourHarmony(image: Image): number {
  const wheel = wheelOf(image)
  const running = [0]
  for (let hue = 0; hue < 2 * HUES; hue++) running.push(running[hue] + wheel[hue % HUES])
  const chroma = running[HUES]
  if (chroma === 0) return 0
  const share = (start: number, width: number): number => (running[start + width] - running[start]) / chroma
  let best = 0
  for (const { main, second, from } of SCHEMES) {
    const byChance = (main + second) / HUES
    for (let start = 0; start < HUES; start++) {
      const [one, other] = [share(start, main), share((start + from) % HUES, second)]
      // One hue alone fits every scheme, so full marks need a second for it to be in harmony with.
      const partnered = 0.7 + 0.3 * ramp(Math.min(one, other), 0, 0.25)
      best = Math.max(best, ramp(one + other, byChance, 1) * partnered)
    }
  }
  // Muted colour is enough; asking for more would breed only neon.
  return best * ramp(chroma, 0, 0.2) * substance(tonesOf(image))
}
