// The picture seen from far away: the broadest cosine waves of its light and colour, as in MPEG-7's colour layout.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Block, type Values } from './block.ts'
import { CHANNELS, levelsOf, type Channel, type Level } from './sight.ts'

interface Wave {
  name: string
  channel: Channel
  across: number
  down: number
}

const cosines = new Map<number, Float64Array>()

function cosineOf(halves: number, size: number): Float64Array {
  const key = 16 * size + halves
  if (!cosines.has(key))
    cosines.set(
      key,
      new Float64Array(size).map((_, at) => Math.cos((Math.PI * halves * (at + 0.5)) / size)),
    )
  return cosines.get(key)!
}

function amplitudeOf(level: Level, { channel, across, down }: Wave): number {
  const { width, height, [channel]: plane } = level
  const [alongRow, ofRow] = [cosineOf(across, width), cosineOf(down, height)]
  let sum = 0
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) sum += plane[at] * Math.fround(alongRow[x]) * ofRow[y]
  return sum / plane.length
}

/** `finest` is the most half-waves, across and down together. The eye resolves light more finely than colour. */
function layoutOf(
  version: number,
  finest: Record<Channel, number>,
  gainOf: (wave: Wave) => number,
): Block<Image> {
  const waves: Wave[] = []
  for (const channel of CHANNELS) {
    for (let across = 0; across <= finest[channel]; across++)
      for (let down = 0; across + down <= finest[channel]; down++)
        waves.push({ name: `${channel}${across}${down}`, channel, across, down })
  }
  return defineBlock<Image>(
    'layout',
    version,
    {
      ...wordless(waves.map(({ name }) => name)),
      light01: ['light from below', 'light from above'],
      light10: ['light on the right', 'light on the left'],
      yellow01: ['cool above warm', 'warm above cool'],
    },
    (image) => {
      const values: Values = {}
      for (const wave of waves) values[wave.name] = gainOf(wave) * amplitudeOf(levelsOf(image)[3], wave)
      return values
    },
  )
}

export const layout = layoutOf(1, { light: 4, red: 2, yellow: 2 }, () => 1)

/** Oklab's colours span less than its lightness does. */
const COLOUR_GAIN = 1.5

/** Its waves have equal power, so the distance between two rows is about that between the blurred pictures. */
export const fineLayout = layoutOf(
  2,
  { light: 6, red: 5, yellow: 5 },
  ({ channel, across, down }) =>
    (channel === 'light' ? 1 : COLOUR_GAIN) * Math.SQRT2 ** (Math.sign(across) + Math.sign(down)),
)
