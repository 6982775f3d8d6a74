// The requests of a show that is running on the real clock, and of the set-up screen's sensors.
import { dirname, join, parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Checked, Handlers } from '../api.ts'
import type { galleryRequests, Hanging } from '../api/gallery.ts'
import { BUNDLE, panelsOf } from '../api/show.ts'
import { causeOf, concerning } from '../failure.ts'
import { save } from '../formats/save.ts'
import type { Database } from '../library/database.ts'
import { findShown, getShow, lineOf } from '../library/shows.ts'
import { titleOf } from '../library/works.ts'
import { speciesById } from '../species/index.ts'
import { freshSeed } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import { pack } from './bundle.ts'
import { Calibration } from './calibration.ts'
import { enrolOrRecall } from './enrolment.ts'
import { dayOf } from './hours.ts'
import { listenForOsc } from './osc.ts'
import { Lock } from './pin.ts'
import { faultsOf, reportOn, tablesOf } from './report.ts'
import type { SetupRequest } from './setup.ts'
import { Show } from './show.ts'

const TICK_MS = 200
/** A longer gap means that the machine slept or its clock was set, and no time is counted for it. */
const LONGEST_TICK_MS = 2000
const TESTING_MS = 2000
const ANCESTORS = 12
const MISHAP_MS = 3_600_000

export function openLive(
  db: Database,
  painter: Painter,
): Handlers<Exclude<keyof typeof galleryRequests, SetupRequest>> & { stop(): void } {
  const lock = new Lock()
  const calibration = new Calibration()
  const stops: (() => void)[] = [() => calibration.stop()]
  let starting: Promise<Show> | undefined
  let live: { show: Show; advance(): void } | undefined
  let fitted: Checked<'runShow'>['screens'] = []
  const troubles: { file?: string; sound?: string } = {}
  let testedAt = -Infinity
  let mishap = { cause: '', at: -Infinity }

  /** A show goes on through anything, a full disk included. What it prints goes to the log. */
  function bear(error: unknown): void {
    if (causeOf(error) !== mishap.cause) console.error(causeOf(error))
    mishap = { cause: causeOf(error), at: performance.now() }
  }

  const standing = (): string[] => Object.values(troubles).filter((trouble) => trouble !== undefined)

  async function start({ path, began, speed, screens }: Checked<'runShow'>): Promise<Show> {
    const now = (): number => began + (Date.now() - began) * speed
    const { show: stored, fault } = await enrolOrRecall(db, path)
    troubles.file = fault
    const show = await Show.open(db, painter, stored, {
      moment: now(),
      seed: freshSeed(),
      screens,
      onfault: bear,
    })
    fitted = screens
    let [last, faults] = [performance.now(), [] as string[]]
    function advance(): void {
      const passed = Math.min(LONGEST_TICK_MS, performance.now() - last)
      last = performance.now()
      show.isPaused = last < testedAt + TESTING_MS
      void show.tick(now(), (passed * speed) / 1000)
    }
    const timer = setInterval(() => {
      advance()
      const latest = [...standing(), ...faultsOf(show)]
      if (!isDeepStrictEqual(latest, faults)) console.log(latest.join(' ') || 'All is working again.')
      faults = latest
    }, TICK_MS)
    stops.push(() => clearInterval(timer), show.save)
    const { osc } = stored.plan.sensors
    live = { show, advance }
    if (osc)
      stops.push(
        listenForOsc(
          osc,
          (zone, people) => sense({ sensor: 'osc', zones: { [zone]: people } }),
          (cause) => show.fail('osc', cause),
        ),
      )
    return show
  }

  function sense({ sensor, zones, fault }: Checked<'sense'>): void {
    live?.advance()
    const listener = live?.show ?? calibration
    if (fault) listener.fail(sensor, fault)
    for (const [zone, people] of Object.entries(zones)) listener.sense(sensor, zone, people)
  }

  function running(): Show {
    if (!live) throw new Error('the show is starting')
    return live.show
  }

  function beside(suffix: string): string {
    const { stored, moment } = running()
    return join(dirname(stored.path!), `${parse(stored.path!).name} ${dayOf(moment)}${suffix}`)
  }

  return {
    stop: () => stops.forEach((stop) => stop()),
    calibrate: ({ plan }) => calibration.read(plan),
    sense,

    async runShow(request) {
      const show = await (starting ??= start(request)).catch((error) => {
        starting = undefined
        throw error
      })
      show.lit = request.lit ?? show.lit
      if (!isDeepStrictEqual(request.screens, fitted)) await show.fit((fitted = request.screens)).catch(bear)
      return { plan: show.plan, isOpen: show.isOpen }
    },

    wall({ display, showing, isTesting, soundFault }) {
      if (!live) return null
      const { show } = live
      const { id, plan } = show.stored
      const { kind } = speciesById(plan.species)
      if (isTesting) testedAt = performance.now()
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
      if (leads) troubles.sound = soundFault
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
    showReport: () =>
      reportOn(db, running(), [
        ...standing(),
        ...(performance.now() < mishap.at + MISHAP_MS
          ? [`Something failed in the last hour: ${mishap.cause}.`]
          : []),
      ]),
    banWork: async ({ work }) => void (await running().ban(work)),
    pinWork: async ({ work }) => void (await running().pin(work)),
    returnToDay: async ({ day }) => void (await running().returnTo(day)),

    saveVisits() {
      running().save()
      const tables = Object.entries(tablesOf(db, running().stored))
      return Promise.all(
        tables.map(([name, text]) =>
          concerning(beside(` ${name}.csv`), () => save(beside(` ${name}.csv`), text, false)),
        ),
      )
    },

    saveBundle() {
      const { stored } = running()
      running().save()
      return concerning(beside(`.${BUNDLE}`), () =>
        pack(db, getShow(db, stored.id), beside(`.${BUNDLE}`), false),
      )
    },
  }
}
