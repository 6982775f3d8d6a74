// A work as an export takes it: with its id and its artist, and its line where a library knows that.
import type { Piece } from '../formats/cultivar.ts'
import { fingerprintOf } from '../formats/label.ts'
import { readMark } from '../formats/marks.ts'
import type { Database } from '../library/database.ts'
import { workMarked } from '../library/exports.ts'
import { lineOf, type Step } from '../library/lineage.ts'
import { pieceOf } from '../library/pieces.ts'
import { getPreference } from '../library/preferences.ts'
import { getWork, uidOf } from '../library/works.ts'
import type { Specimen } from '../species/specimen.ts'

/** Founder first, by first parents; only a cross has a mate. A line may be thousands long, so each genome is fetched only if it is wanted. */
export type Line = (Step & { specimen: () => Specimen; mate: () => Specimen })[]

export interface Original extends Piece {
  line?: () => Line
}

export const artistOf = (db: Database): string => getPreference(db, 'artist', '')

export function originalOf(db: Database, work: number): Original {
  return {
    ...pieceOf(db, work),
    origin: { id: uidOf(db, work), artist: artistOf(db) },
    line: () =>
      lineOf(db, work).map((step) => ({
        ...step,
        specimen: () => getWork(db, step.id),
        mate: () => getWork(db, step.parents[1]),
      })),
  }
}

/** The work that an export was made from, if it is in this library. */
export async function workExportedAs(db: Database, path: string): Promise<number | undefined> {
  const { id } = await readMark(path)
  return id ? workMarked(db, id) : undefined
}

/** The work that a piece from a file still is: one whose genome has been edited by hand is no longer any. */
export function workBehind(db: Database, { origin, genome }: Piece): number | undefined {
  const fingerprint = fingerprintOf(genome)
  const work = origin?.id ? workMarked(db, origin.id) : undefined
  return work && fingerprintOf(getWork(db, work).genome) === fingerprint ? work : workMarked(db, fingerprint)
}

/** So many of a line's places, evenly spread, with the last and, where there is room, the first. */
export function placesAlong(length: number, most: number): number[] {
  const count = Math.min(length, most)
  return Array.from({ length: count }, (_, at) =>
    count > 1 ? Math.round((at * (length - 1)) / (count - 1)) : length - 1,
  )
}

export function lineBehind({ line }: Original): Line {
  if (!line)
    throw new Error(
      'its ancestors are not in the library; name the one that it was bred in with --library (new and breed keep no ancestors)',
    )
  return line()
}
