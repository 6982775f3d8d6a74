// Turns a work into the bytes of a file in one of the export formats.
import type { Phenotype, Size } from '../phenotype/types.ts'
import { sizeWithLongSide } from '../phenotype/view.ts'
import { develop } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Painter } from '../workers/painter.ts'
import { writeCultivar, type Piece } from './cultivar.ts'
import type { Bytes } from './save.ts'
import { writeSvg } from './svg.ts'

export type Format = 'png' | 'svg' | 'cultivar'

export interface ExportOptions {
  format: Format
  size?: Size
  samples: number
}

const DEFAULT_LONG_SIDE = 2048

export const formatsFor = ({ kind }: Phenotype): Format[] =>
  kind === 'drawing' ? ['png', 'svg', 'cultivar'] : ['png', 'cultivar']

export function exportBytes(
  painter: Painter,
  piece: Piece,
  options: ExportOptions,
  signal?: AbortSignal,
): Bytes {
  const { format, samples, size = sizeWithLongSide(DEFAULT_LONG_SIDE, piece.aspect) } = options
  const view = { ...size, framing: piece.framing, phase: 0, samples }
  switch (format) {
    case 'png':
      return painter.png(piece, view, { urgency: 'background', signal })
    case 'cultivar': {
      const ids = photoIdsIn(JSON.stringify(piece.genome))
      return writeCultivar(piece, new Map(ids.map((id) => [id, painter.darkroom.bytesOf(id)])))
    }
    case 'svg': {
      const phenotype = develop(piece)
      if (phenotype.kind !== 'drawing') throw new Error('only line drawings export as SVG; use png')
      return writeSvg(phenotype, view, piece.title)
    }
  }
}
