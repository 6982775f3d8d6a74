// Turns a work into the bytes of a file in one of the export formats.
import type { Printing } from '../phenotype/mesh/print.ts'
import type { Drawing, Mesh, Phenotype, Size } from '../phenotype/types.ts'
import { sizeWithLongSide } from '../phenotype/view.ts'
import { speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { writeCultivar, type Piece } from './cultivar.ts'
import { writeGlb } from './glb.ts'
import type { Bytes } from './save.ts'
import { writeSvg } from './svg.ts'

export type Format = 'png' | 'svg' | 'glb' | 'stl' | '3mf' | 'cultivar'

export interface ExportOptions extends Printing {
  format: Format
  size?: Size
  samples: number
  /** Hears of anything that came out otherwise than asked. */
  note?: (text: string) => void
}

const DEFAULT_LONG_SIDE = 2048

export const FORMATS_BY_KIND: Record<Phenotype['kind'], Format[]> = {
  field: ['png', 'cultivar'],
  drawing: ['png', 'svg', 'cultivar'],
  mesh: ['png', 'glb', 'stl', '3mf', 'cultivar'],
}

export function exportBytes(
  painter: Painter,
  piece: Piece,
  options: ExportOptions,
  signal?: AbortSignal,
): Bytes {
  const {
    format,
    samples,
    size = sizeWithLongSide(DEFAULT_LONG_SIDE, piece.aspect),
    height,
    wall,
    foot,
  } = options
  const offered = FORMATS_BY_KIND[speciesById(piece.species).kind]
  if (!offered.includes(format))
    throw new Error(`it does not export as ${format}; choose ${offered.join(', ')}`)
  const view = { ...size, framing: piece.framing, phase: 0, samples }
  const ticket: Ticket = { urgency: 'background', signal }
  switch (format) {
    case 'png':
      return painter.png(piece, view, ticket)
    case 'cultivar': {
      const ids = photoIdsIn(JSON.stringify(piece.genome))
      return writeCultivar(piece, new Map(ids.map((id) => [id, painter.darkroom.bytesOf(id)])))
    }
    case 'svg':
      return writeSvg(develop(piece) as Drawing, view, piece.title)
    case 'glb':
      return writeGlb(develop(piece) as Mesh, piece.title, height)
    case 'stl':
    case '3mf':
      return painter.print(piece, { height, wall, foot }, format, ticket, options.note)
  }
}
