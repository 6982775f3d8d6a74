// A show's visits and works, as CSV.
import Papa from 'papaparse'
import type { Database } from '../library/database.ts'
import { shownIn, visitsAfter, type StoredShow } from '../library/shows.ts'
import { titleOf } from '../library/works.ts'
import { stampOf } from './hours.ts'

/** Marked as UTF-8 for spreadsheets, with no title that one could take for a formula. */
const table = (fields: string[], data: unknown[][]): string =>
  `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`

export function tablesOf(db: Database, { id: show, plan }: StoredShow): Record<'visits' | 'works', string> {
  const short = (value: number): number => Number(value.toFixed(3))
  return {
    visits: table(
      ['ended', 'panel', 'work', 'seconds', 'cut short', 'crowd'],
      visitsAfter(db, show, 0).map(({ endedAt, panel, work, seconds, isCut, crowd }) => [
        stampOf(endedAt),
        panel,
        work,
        seconds,
        isCut,
        crowd,
      ]),
    ),
    works: table(
      ['work', 'title', 'generation', 'born', 'visits', 'seconds', 'appeal', 'doubt', 'banned'],
      shownIn(db, show).map(({ work, depth, bornAt, visits, seconds, appeal, doubt, isBanned }) => [
        ...[work, titleOf(db, work, plan.name), depth, stampOf(bornAt), visits],
        ...[short(seconds), short(appeal), short(doubt), !!isBanned],
      ]),
    ),
  }
}
