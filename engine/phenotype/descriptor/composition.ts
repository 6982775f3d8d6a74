// Where things are: symmetry, balance, the middle against the rim, and how like the whole each part is.
import type { Image } from '../types.ts'
import { defineBlock } from './block.ts'
import { cellMeans, CHANNELS, FAINT, levelsOf, type Level } from './sight.ts'
import { correlation, meanOf, momentsOf } from './statistics.ts'

const CELLS = 6

/** From -1 to 1: how like its own reflection the picture is. */
function symmetryOf(level: Level, flipX: boolean, flipY: boolean): number {
  const { width, height } = level
  let alike = 0
  let total = FAINT * FAINT * width * height
  for (const channel of CHANNELS) {
    const plane = level[channel]
    const mean = meanOf(plane)
    for (let y = 0, at = 0; y < height; y++) {
      const row = (flipY ? height - 1 - y : y) * width
      for (let x = 0; x < width; x++, at++) {
        alike += (plane[at] - mean) * (plane[row + (flipX ? width - 1 - x : x)] - mean)
        total += (plane[at] - mean) * (plane[at] - mean)
      }
    }
  }
  return alike / total
}

const overCells = (value: (x: number, y: number) => number): Float32Array =>
  new Float32Array(CELLS * CELLS).map((_, cell) =>
    value((2 * (cell % CELLS) + 1) / CELLS - 1, (2 * Math.floor(cell / CELLS) + 1) / CELLS - 1),
  )
const RIGHTWARD = overCells((x) => x)
const DOWNWARD = overCells((_, y) => y)
const INWARD = overCells((x, y) => -Math.hypot(x, y))

/** The mean overlap of each part's edge directions with the whole's (after Amirshahi and others, 2012). */
function selfSimilarity(level: Level, cells: number): number {
  const { across, down, steepness } = level.gradient('light')
  const { width, height } = level
  const parts = Array.from({ length: cells * cells }, () => new Float32Array(8).fill(FAINT))
  const whole = new Float32Array(8).fill(FAINT)
  for (let y = 0, at = 0; y < height; y++) {
    const row = cells * Math.floor((y * cells) / height)
    for (let x = 0; x < width; x++, at++) {
      // Octants, turned a little so that upright and level edges fall in their middles.
      const u = 0.924 * across[at] - 0.383 * down[at]
      const v = 0.383 * across[at] + 0.924 * down[at]
      const octant = +(u > 0) + 2 * +(v > 0) + 4 * +(Math.abs(u) > Math.abs(v))
      parts[row + (((x * cells) / width) | 0)][octant] += steepness[at]
      whole[octant] += steepness[at]
    }
  }
  const wholeMean = meanOf(whole)
  const overlaps = parts.map((part) => {
    const mean = meanOf(part)
    return meanOf(part.map((amount, octant) => Math.min(amount / mean, whole[octant] / wholeMean)))
  })
  return meanOf(new Float32Array(overlaps))
}

export const composition = defineBlock<Image>(
  'composition',
  1,
  {
    mirrored: ['unlike sides', 'mirror symmetry'],
    reflected: ['a clear top and bottom', 'a top that mirrors the bottom'],
    turned: ['a right way up', 'symmetry about the centre'],
    lopsided: ['a balanced layout', 'a lopsided layout'],
    lowDetail: ['detail at the top', 'detail at the bottom'],
    centralDetail: ['detail round the rim', 'a central subject'],
    centralLight: ['a dark centre', 'a glowing centre'],
    centralColour: ['colour round the rim', 'colour in the centre'],
    patchiness: ['all-over pattern', 'busy parts beside quiet ones'],
    masses: ['an even tone from afar', 'masses of light and dark'],
    colourMasses: ['colours mixed all over', 'separate regions of colour'],
    litDetail: ['detail in the dark parts', 'detail in the light parts'],
    colouredDetail: null,
    selfSimilar: ['parts that differ from the whole', 'parts that echo the whole'],
    finelySelfSimilar: null,
    wide: ['tall pictures', 'wide pictures'],
    oblong: null,
  },
  (image) => {
    const [, fine, level] = levelsOf(image)
    const detail = cellMeans(fine.gradient('light').steepness, fine, CELLS)
    const [light, red, yellow, chroma] = [level.light, level.red, level.yellow, level.chroma].map((plane) =>
      cellMeans(plane, level, CELLS),
    )
    const spreadOf = (plane: Float32Array): number => momentsOf(plane, FAINT).spread
    const lean = (way: Float32Array): number =>
      meanOf(detail.map((amount, cell) => amount * way[cell])) / (meanOf(detail) + FAINT)
    const wide = Math.tanh(Math.log(image.width / image.height))
    return {
      mirrored: symmetryOf(level, true, false),
      reflected: symmetryOf(level, false, true),
      turned: symmetryOf(level, true, true),
      lopsided: Math.sqrt(Math.hypot(lean(RIGHTWARD), lean(DOWNWARD))),
      lowDetail: lean(DOWNWARD),
      centralDetail: correlation(detail, INWARD, FAINT),
      centralLight: correlation(light, INWARD, FAINT),
      centralColour: correlation(chroma, INWARD, FAINT),
      patchiness: Math.sqrt(spreadOf(detail) / (meanOf(detail) + FAINT)),
      masses: spreadOf(light) / (spreadOf(fine.light) + FAINT),
      colourMasses: (spreadOf(red) + spreadOf(yellow)) / (spreadOf(fine.red) + spreadOf(fine.yellow) + FAINT),
      litDetail: correlation(detail, light, FAINT),
      colouredDetail: correlation(detail, chroma, FAINT),
      selfSimilar: selfSimilarity(fine, 3),
      finelySelfSimilar: selfSimilarity(fine, 6),
      wide,
      oblong: Math.abs(wide),
    }
  },
)
