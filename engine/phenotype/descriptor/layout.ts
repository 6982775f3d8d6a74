// The picture seen from far away: the broadest cosine waves of its light and colour, as in MPEG-7's colour layout.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { CHANNELS, levelsOf, type Channel, type Level } from './sight.ts'

/** The most half-waves, across and down together. The eye resolves light more finely than colour. */
const FINEST = { light: 4, red: 2, yellow: 2 }

interface Wave {
  name: string
  channel: Channel
  across: number
  down: number
}

const WAVES = CHANNELS.flatMap((channel) => {
  const waves: Wave[] = []
  for (let across = 0; across <= FINEST[channel]; across++)
    for (let down = 0; across + down <= FINEST[channel]; down++)
      waves.push({ name: `${channel}${across}${down}`, channel, across, down })
  return waves
})

function amplitudeOf(level: Level, { channel, across, down }: Wave): number {
  const { width, height, [channel]: plane } = level
  const alongRow = new Float32Array(width).map((_, x) => Math.cos((Math.PI * across * (x + 0.5)) / width))
  let sum = 0
  for (let y = 0, at = 0; y < height; y++) {
    const ofRow = Math.cos((Math.PI * down * (y + 0.5)) / height)
    for (let x = 0; x < width; x++, at++) sum += plane[at] * alongRow[x] * ofRow
  }
  return sum / plane.length
}

export const layout = defineBlock<Image>(
  'layout',
  1,
  {
    ...wordless(WAVES.map(({ name }) => name)),
    light01: ['light from below', 'light from above'],
    light10: ['light on the right', 'light on the left'],
    yellow01: ['cool above warm', 'warm above cool'],
  },
  (image) => {
    const values: Values = {}
    for (const wave of WAVES) values[wave.name] = amplitudeOf(levelsOf(image)[3], wave)
    return values
  },
)
