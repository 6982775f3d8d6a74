// Reads Blind Watchmaker albums: 40-byte big-endian records, with no header and no file extension.
import { CLASSIC, GRADIENTS, SPOKES, type Genome } from '../species/biomorph/genome.ts'

export const RECORD_BYTES = 40

function readRecord(record: DataView): Genome | undefined {
  const number = (at: number): number => record.getInt16(at)
  const gradients = Array.from({ length: 10 }, (_, gene) => GRADIENTS[record.getUint8(18 + gene)])
  const spokes = SPOKES[record.getUint8(33)]
  if (!gradients.every(Boolean) || !spokes || record.getUint8(32) > 1) return undefined
  return {
    shape: Array.from({ length: 8 }, (_, gene) => number(2 * gene)),
    depth: number(16),
    gradients,
    segments: number(28),
    spacing: number(30),
    mirrored: record.getUint8(32) === 1,
    spokes,
    trickle: number(34),
    mutationSize: number(36),
    mutationChance: number(38),
    ...CLASSIC,
  }
}

/** Gives nothing unless the bytes begin like an album. */
export function readAlbum(bytes: Uint8Array): Genome[] | undefined {
  const records = Array.from({ length: Math.floor(bytes.length / RECORD_BYTES) }, (_, at) =>
    readRecord(new DataView(bytes.buffer, bytes.byteOffset + at * RECORD_BYTES, RECORD_BYTES)),
  )
  if (!records[0]) return undefined
  if (bytes.length % RECORD_BYTES) throw new Error(`the album is cut short in biomorph ${records.length + 1}`)
  if (records.includes(undefined))
    throw new Error(`biomorph ${records.indexOf(undefined) + 1} of the album is damaged`)
  return records as Genome[]
}
