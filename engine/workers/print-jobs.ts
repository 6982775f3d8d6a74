// The jobs that make a form printable. Each takes a second or more.
import { write3mf } from '../formats/3mf.ts'
import type { Label } from '../formats/label.ts'
import { writeStl } from '../formats/stl.ts'
import { draw } from '../phenotype/draw.ts'
import { dress, type Coat } from '../phenotype/mesh/dress.ts'
import { printOf, type Print, type Printing } from '../phenotype/mesh/print.ts'
import type { Image, View } from '../phenotype/types.ts'
import { develop, type Specimen } from '../species/specimen.ts'

interface Order {
  specimen: Specimen
  printing: Printing
}

function cast({ specimen, printing }: Order): Print {
  const phenotype = develop(specimen)
  if (phenotype.kind !== 'mesh') throw new Error('only sculpture can be printed')
  return printOf(phenotype, printing)
}

export type PrintPreview = Pick<Print, 'size' | 'volume' | 'wall'> & { image: Image }

const PLASTER: Coat = { ramp: [[0.8, 0.78, 0.74]], material: { roughness: 0.7, metalness: 0 } }

export function previewPrint(order: Order & { view: View }): PrintPreview {
  const { size, volume, wall, ...surface } = cast(order)
  return {
    size,
    volume,
    wall,
    image: draw(dress(surface, new Float32Array(surface.positions.length / 3), PLASTER, []), order.view),
  }
}

export function printFile(order: Order & { format: 'stl' | '3mf'; label?: Label }): {
  bytes: Uint8Array
  wall: number
} {
  const print = cast(order)
  return { bytes: order.format === 'stl' ? writeStl(print) : write3mf(print, order.label), wall: print.wall }
}
