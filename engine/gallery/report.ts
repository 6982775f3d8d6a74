// What the staff's panel says of a running show, and the tables that it exports.
import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import Papa from 'papaparse'
import type { ShowReport } from '../api/gallery.ts'
import { sum } from '../evolution/statistics.ts'
import type { Database } from '../library/database.ts'
import { daysOf, findShown, shownIn, visitsAfter, type StoredShow } from '../library/shows.ts'
import { titleOf } from '../library/works.ts'
import { stampOf } from './hours.ts'
import type { Show } from './show.ts'
import { MUSIC } from './state.ts'

const FAVOURITES = 6
const LOW_DISK = 500 * 2 ** 20
const SENSOR_NAMES = { pointer: 'Touch', keys: 'The switch', osc: 'OSC', camera: 'The camera' }

export function faultsOf(show: Show): string[] {
  const { panels, zones } = show.read()
  const dark = [...show.plan.displays.keys()].filter((display) => !show.lit.includes(display))
  const unseen = panels.filter(({ isSensed }) => !isSensed).map(({ panel }) => panel)
  return [
    ...dark.map((display) => `Display ${display + 1} has no screen. Check its cable and power.`),
    ...zones.flatMap(({ sensor, panel, fault }) =>
      fault ? `${SENSOR_NAMES[sensor]} at panel ${panel} is left out. ${fault}.`.replace(/\.+$/, '.') : [],
    ),
    ...(unseen.length
      ? [
          `No sensor is working at panel ${unseen.join(', ')}. Works still take turns there, but do not evolve.`,
        ]
      : []),
  ]
}

export function reportOn(db: Database, show: Show, mishaps: string[]): ShowReport {
  const { id } = show.stored
  const { dwell, herds } = show.state
  show.save()
  const today = visitsAfter(db, id, new Date(show.moment).setHours(0, 0, 0, 0))
  const byHour = Map.groupBy(today, ({ endedAt }) => new Date(endedAt).getHours())
  const favourites = [...Map.groupBy(today, ({ work }) => work)]
    .map(([work, visits]) => ({
      ...findShown(db, id, work)!,
      visits: visits.length,
      seconds: sum(visits.map(({ seconds }) => seconds)) / visits.length,
    }))
    .filter(({ isBanned }) => !isBanned)
    .sort((a, b) => b.appeal - b.doubt - (a.appeal - a.doubt))
  const { bavail, bsize } = statfsSync(dirname(db.path))
  const hanging = show.wall.works
  return {
    faults: [
      ...mishaps,
      ...faultsOf(show),
      ...(bavail * bsize < LOW_DISK ? ['The disk is nearly full.'] : []),
    ],
    readings: show.read(),
    visitsByHour: Array.from({ length: 24 }, (_, hour) => byHour.get(hour)?.length ?? 0),
    favourites: favourites.slice(0, FAVOURITES).map(({ work, visits, seconds }) => ({
      work,
      visits,
      seconds,
      title: titleOf(db, work, show.plan.name),
    })),
    herds: Object.entries(herds).map(([name, { works, pinned }]) => ({
      name: name === MUSIC ? 'Music' : `Display ${Number(name) + 1}`,
      works: works.map((work) => {
        const { visits, seconds } = dwell.tallies[work]
        return {
          work,
          visits,
          seconds: seconds / (visits || 1),
          title: titleOf(db, work, show.plan.name),
          isPinned: work === pinned,
          isOnWall: hanging.has(work),
        }
      }),
    })),
    days: daysOf(db, id),
    births: sum(Object.values(herds).map(({ births }) => births)),
    freeBytes: bavail * bsize,
  }
}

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
