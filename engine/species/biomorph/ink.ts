// Gives a biomorph's lines their colour and stroke.
import { hexToLab, ramp } from '../../field/math/colour.ts'
import { fitDrawing } from '../../phenotype/drawing.ts'
import type { Drawing, Stroke } from '../../phenotype/types.ts'
import { labToHex } from '../common/palette.ts'
import { copiesOf, growLines, type Line } from './embryology.ts'
import type { Genome } from './genome.ts'

function bowed({ from, to, side }: Line, curl: number): Stroke {
  if (curl * side === 0) return { from, to }
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  return { from, to, bend: [from[0] + dx / 2 + dy * curl * side, from[1] + dy / 2 - dx * curl * side] }
}

/** Lines keep away from the paper's end of the palette, so that all of them show. */
const FAINTEST = 0.38

export function inkBiomorph(genome: Genome): Drawing {
  const { palette, pen, depth, segments, colourBy } = genome
  const stops = palette && palette.map(hexToLab)
  const copies = copiesOf(genome)
  const pens = new Map<string, { colour: string; width: number; strokes: Stroke[] }>()

  function mark(stroke: Stroke, position: number, width: number, onAxis = false): void {
    const key = `${stops ? position : 0} ${width}`
    if (!pens.has(key))
      pens.set(key, { colour: stops ? labToHex(ramp(stops, position)) : '#000000', width, strokes: [] })
    // Only the trunk and the spine can lie on a line of symmetry, where their copies would coincide.
    const copied = copies.map((copy) => ({
      from: copy(stroke.from),
      bend: stroke.bend && copy(stroke.bend),
      to: copy(stroke.to),
    }))
    const distinct = onAxis
      ? new Map(copied.map((each) => [`${each.from} ${each.to}`, each])).values()
      : copied
    pens.get(key)!.strokes.push(...distinct)
  }

  // Twigs go down first, so that the heavier lines lie over them.
  const lines = growLines(genome).sort((a, b) => a.length - b.length)
  for (const line of lines) {
    const share =
      colourBy === 'segment' && segments > 1 ? 1 - line.segment / (segments - 1) : line.length / depth
    mark(bowed(line, pen.curl), FAINTEST + (1 - FAINTEST) * share, line.width * pen.weight, line.side === 0)
  }
  for (const { to, length, width } of pen.buds > 1 ? lines : []) {
    if (length === 1) mark({ from: to, to }, FAINTEST + 0.05, (width - 1 + pen.buds) * pen.weight)
  }
  return fitDrawing(palette?.[0] ?? '#ffffff', [...pens.values()])
}
