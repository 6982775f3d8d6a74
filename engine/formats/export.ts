// Turns a work into the bytes of a file in one of the export formats.
import type { Printing } from '../phenotype/mesh/print.ts'
import { PARTS, type Part, type Score } from '../phenotype/score/types.ts'
import type { Drawing, Mesh, Phenotype, Size } from '../phenotype/types.ts'
import { sizeWithLongSide } from '../phenotype/view.ts'
import { speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { writeCultivar, type Piece } from './cultivar.ts'
import { writeGlb } from './glb.ts'
import { writeMidi } from './midi/write.ts'
import type { Bytes } from './save.ts'
import { writeSvg } from './svg.ts'
import { writeWav, type Recorder } from './wav.ts'

export type Format = 'png' | 'svg' | 'glb' | 'stl' | '3mf' | 'wav' | 'mid' | 'cultivar'

export interface ExportOptions extends Printing, Sounding {
  format: Format
  size?: Size
  samples: number
  /** Hears of anything that came out otherwise than asked. */
  note?: (text: string) => void
}

interface Sounding {
  repeats?: number
  stems?: boolean
  /** In place of the work's own mutes. */
  mute?: readonly Part[]
}

function audible(piece: Piece): Score {
  const score = develop(piece) as Score
  const tracks = score.tracks.filter(({ part }) => !piece.framing.muted?.includes(part))
  if (tracks.length === 0) throw new Error('every part of it is muted')
  return { ...score, tracks }
}

const DEFAULT_LONG_SIDE = 2048

export const FORMATS_BY_KIND: Record<Phenotype['kind'], Format[]> = {
  field: ['png', 'cultivar'],
  drawing: ['png', 'svg', 'cultivar'],
  mesh: ['png', 'glb', 'stl', '3mf', 'cultivar'],
  score: ['wav', 'mid', 'png', 'cultivar'],
}

/** What turns works into pixels and sound. */
export interface Workshop {
  painter: Painter
  record: Recorder
}

function exportBytes(
  { painter, record }: Workshop,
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
    case 'mid':
      return writeMidi(audible(piece), piece.title, options.repeats)
    case 'wav':
      return writeWav(audible(piece), record, options.repeats, signal)
  }
}

/** The files of one export, each with what to add to its name. There is one, unless stems are asked for. */
export function exportFiles(
  workshop: Workshop,
  work: Piece,
  options: ExportOptions,
  signal?: AbortSignal,
): { suffix: string; bytes: Bytes }[] {
  const { format, stems, mute } = options
  const offered = FORMATS_BY_KIND[speciesById(work.species).kind]
  if (!offered.includes(format))
    throw new Error(`it does not export as ${format}; choose ${offered.join(', ')}`)
  const without = (muted: readonly Part[]): Piece => ({ ...work, framing: { ...work.framing, muted } })
  const piece = mute ? without(mute) : work
  if (!stems) return [{ suffix: '', bytes: exportBytes(workshop, piece, options, signal) }]
  if (format !== 'wav') throw new Error('only wav has stems')
  return audible(piece).tracks.map(({ part }) => ({
    suffix: `-${part}`,
    bytes: exportBytes(workshop, without(PARTS.filter((other) => other !== part)), options, signal),
  }))
}
