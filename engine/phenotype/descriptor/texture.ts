// How much happens at each scale, in light and in colour, and whether it is spread about or confined to edges.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { CHANNELS, FAINT, LEVELS, levelsOf, type Level } from './sight.ts'
import { correlation, meanOf, momentsOf, quantilesOf } from './statistics.ts'

/** How much lighter each inner pixel is than its four neighbours: one band of the spectrum. */
function bandOf({ light, width, height }: Level): Float32Array {
  const band = new Float32Array((width - 2) * (height - 2))
  for (let y = 1, to = 0; y < height - 1; y++)
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++)
      band[to++] = light[at] - (light[at - 1] + light[at + 1] + light[at - width] + light[at + width]) / 4
  return band
}

const atEveryScale = (name: string): string[] => Array.from({ length: LEVELS }, (_, scale) => name + scale)

export const texture = defineBlock<Image>(
  'texture',
  1,
  {
    ...wordless(
      CHANNELS.flatMap((channel) => [`${channel}Change`, `${channel}Edginess`]).flatMap(atEveryScale),
    ),
    ...wordless(['thinness', 'specks', 'colourOnEdges'].flatMap(atEveryScale)),
    lightChange0: ['smooth surfaces', 'fine detail'],
    lightChange2: ['calm pictures', 'busy pictures'],
    lightEdginess0: ['texture all over', 'clean edges between plain areas'],
    redChange1: ['broad areas of colour', 'quick changes of colour'],
    thinness0: ['soft focus', 'crisp grain'],
    thinness1: ['broad shapes', 'thin lines and dots'],
    specks1: ['dark lines and specks', 'light lines and specks'],
    slope: ['small shapes', 'large shapes'],
    bow: null,
    calmest: ['areas of flat colour', 'no empty areas'],
    typical: null,
    hardest: ['soft edges', 'hard edges'],
  },
  (image) => {
    const levels = levelsOf(image)
    const values: Values = {}
    const spectrum = levels.map((level, scale) => {
      for (const channel of CHANNELS) {
        const { mean, spread } = momentsOf(level.gradient(channel).steepness, FAINT)
        values[`${channel}Change${scale}`] = Math.log(mean + FAINT / 3)
        values[`${channel}Edginess${scale}`] = Math.log((spread + FAINT / 3) / (mean + FAINT / 3))
      }
      const [light, red, yellow] = CHANNELS.map((channel) => level.gradient(channel).steepness)
      const band = momentsOf(bandOf(level), FAINT)
      const change = Math.hypot(meanOf(light), momentsOf(light, FAINT).spread)
      values[`thinness${scale}`] = Math.log((band.spread + FAINT / 3) / (change + FAINT / 3))
      values[`specks${scale}`] = band.skew
      values[`colourOnEdges${scale}`] =
        correlation(light, red, FAINT / 3) + correlation(light, yellow, FAINT / 3)
      return Math.log(band.spread + FAINT / 3)
    })
    values.slope = (3 * (spectrum[3] - spectrum[0]) + spectrum[2] - spectrum[1]) / 10
    values.bow = spectrum[1] + spectrum[2] - spectrum[0] - spectrum[3]
    const [calmest, typical, hardest] = quantilesOf(
      levels[0].gradient('light').steepness,
      0.6,
      [0.15, 0.5, 0.97],
    )
    return {
      ...values,
      calmest: Math.log(calmest + FAINT / 3),
      typical: Math.log(typical + FAINT / 3),
      hardest: Math.log(hardest + FAINT),
    }
  },
)
