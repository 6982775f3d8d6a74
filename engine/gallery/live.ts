// The requests of a show that is running on the real clock, and of the set-up screen's sensors.
import { existsSync } from 'node:fs'
import { dirname, join, parse } from 'node:path'
import type { Handlers } from '../api.ts'
import type { galleryRequests, Hanging } from '../api/gallery.ts'
import { BUNDLE, panelsOf } from '../api/show.ts'
import { concerning } from '../failure.ts'
import { save } from '../formats/save.ts'
import type { Database } from '../library/database.ts'
import { findShown, getShow, lineOf } from '../library/shows.ts'
import { titleOf } from '../library/works.ts'
import { speciesById } from '../species/index.ts'
import type { Painter } from '../workers/painter.ts'
import { pack } from './bundle.ts'
import { Calibration } from './calibration.ts'
import { dayOf } from './hours.ts'
import { Lock } from './pin.ts'
import { reportOn } from './report.ts'
import { Running } from './running.ts'
import type { SetupRequest } from './setup.ts'
import type { Show } from './show.ts'
import { tablesOf } from './tables.ts'

/** With the work itself, they fill rows of two, three, four or six. */
const ANCESTORS = 11

export function openLive(
  db: Database,
  painter: Painter,
): Handlers<Exclude<keyof typeof galleryRequests, SetupRequest>> & { stop(): void } {
  const lock = new Lock()
  const calibration = new Calibration()
  let starting: Promise<Running> | undefined
  let live: Running | undefined

  function running(): Show {
    if (!live) throw new Error('the show is starting')
    return live.show
  }

  /** The show may have been started from a drive that has since been taken away. */
  function saveBeside(suffix: string, write: (path: string) => Promise<string>): Promise<string> {
    const { stored, moment } = running()
    const { dir, name } = parse(stored.path!)
    const path = join(existsSync(dir) ? dir : dirname(db.path), `${name} ${dayOf(moment)}${suffix}`)
    return concerning(path, () => write(path))
  }

  return {
    stop() {
      calibration.stop()
      live?.stop()
    },

    calibrate: ({ plan }) => calibration.read(plan),

    sense({ sensor, zones, fault }) {
      const listener = live ?? calibration
      if (fault) listener.fail(sensor, fault)
      for (const [zone, people] of Object.entries(zones)) listener.sense(sensor, zone, people)
    },

    async runShow(request) {
      live = await (starting ??= Running.start(db, painter, request)).catch((error) => {
        starting = undefined
        throw error
      })
      const { show } = live
      live.mishaps.raiseDamage()
      show.lit = request.lit ?? show.lit
      await live.fit(request.screens)
      return { plan: show.plan, isOpen: show.isOpen }
    },

    wall({ display, showing, isTesting, soundFault }) {
      if (!live) return null
      const { show } = live
      const { id, plan } = show.stored
      const { kind } = speciesById(plan.species)
      if (isTesting) live.test()
      const panels = panelsOf(plan)
        .filter((each) => each.display === display)
        .flatMap(({ panel }, at): Hanging[] => {
          const place = show.wall.at(panel)!
          const { work } = place
          show.see(place, showing[at] ?? undefined)
          if (!work) return []
          return [
            {
              panel,
              work,
              title: titleOf(db, work, plan.name),
              depth: findShown(db, id, work)!.depth,
              ancestors: lineOf(db, id, work, ANCESTORS),
              isHeld: show.isHeld(place),
            },
          ]
        })
      const leads = display === show.lit[0]
      if (leads) live.troubles.sound = soundFault
      const sounds = leads && show.isOpen && !show.isQuiet
      return {
        plan,
        kind,
        leads,
        panels,
        isOpen: show.isOpen,
        sounding: (sounds && show.wall.at(kind === 'score' ? 1 : 0)?.work) || null,
        readings: isTesting ? show.read() : undefined,
      }
    },

    holdWork: ({ panel }) => running().hold(panel),
    // The PIN is read afresh, since the command line may have reset it.
    unlock: ({ pin }) => lock.open(pin, getShow(db, running().stored.id).pin),
    showReport: () => reportOn(db, running(), [...live!.mishaps.recent, ...live!.faults]),
    banWork: async ({ work }) => void (await running().ban(work)),
    pinWork: async ({ work }) => void (await running().pin(work)),
    returnToDay: async ({ day }) => void (await running().returnTo(day)),

    saveVisits() {
      running().save()
      const tables = Object.entries(tablesOf(db, running().stored))
      return Promise.all(
        tables.map(([name, text]) => saveBeside(` ${name}.csv`, (path) => save(path, text, false))),
      )
    },

    saveBundle() {
      running().save()
      return saveBeside(`.${BUNDLE}`, (path) => pack(db, getShow(db, running().stored.id), path, false))
    },
  }
}
