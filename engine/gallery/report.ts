// What the staff's panel says of a running show.
import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Resident, ShowReport } from '../api/gallery.ts'
import { sum } from '../evolution/statistics.ts'
import type { Database } from '../library/database.ts'
import { daysOf, findShown, visitsAfter } from '../library/shows.ts'
import { titleOf } from '../library/works.ts'
import { recoveryNotes } from './recovery.ts'
import type { Show } from './show.ts'
import { MUSIC } from './state.ts'

const FAVOURITES = 6
const LOW_DISK = 500 * 2 ** 20

export function reportOn(db: Database, show: Show, faults: string[]): ShowReport {
  const { id, plan } = show.stored
  const { dwell, herds } = show.state
  show.save()
  // A clock that has been set back leaves visits that are dated after today.
  const [dawn, dusk] = [0, 24].map((hour) => new Date(show.moment).setHours(hour, 0, 0, 0))
  const today = visitsAfter(db, id, dawn, dusk)
  const byHour = Map.groupBy(today, ({ endedAt }) => new Date(endedAt).getHours())
  const favourites = [...Map.groupBy(today, ({ work }) => work)]
    .map(([work, visits]) => ({
      ...findShown(db, id, work)!,
      visits: visits.length,
      seconds: sum(visits.map(({ seconds }) => seconds)),
    }))
    .filter(({ isBanned }) => !isBanned)
    .sort((a, b) => b.appeal - b.doubt - (a.appeal - a.doubt))
  const { bavail, bsize } = statfsSync(dirname(db.path))
  const hanging = show.wall.places
    .filter(({ herd }) => herd === MUSIC || show.lit.includes(Number(herd)))
    .flatMap(({ work, seen }) => [work, seen])

  const resident = (work: number, { visits, seconds }: Pick<Resident, 'visits' | 'seconds'>): Resident => ({
    work,
    visits,
    seconds: seconds / (visits || 1),
    title: titleOf(db, work, plan.name),
    isPinned: Object.values(herds).some(({ pinned }) => pinned === work),
    isOnWall: hanging.includes(work),
  })
  return {
    faults: [
      ...faults,
      ...recoveryNotes(db.path),
      ...(bavail * bsize < LOW_DISK ? ['The disk is nearly full.'] : []),
    ],
    moment: show.moment,
    isOpen: show.isOpen,
    startsAtLogin: plan.startAtLogin,
    visitsByHour: Array.from({ length: 24 }, (_, hour) => byHour.get(hour)?.length ?? 0),
    favourites: favourites.slice(0, FAVOURITES).map((each) => resident(each.work, each)),
    herds: Object.entries(herds).map(([name, { works }]) => ({
      name: name === MUSIC ? 'Music' : `Display ${Number(name) + 1}`,
      works: works.map((work) => resident(work, dwell.tallies[work])),
    })),
    days: daysOf(db, id),
    births: sum(Object.values(herds).map(({ births }) => births)),
    freeBytes: bavail * bsize,
  }
}
