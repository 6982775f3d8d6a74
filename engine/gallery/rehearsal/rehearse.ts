// Runs a real show, in a library of its own, on a fast clock and before simulated visitors.
import type { Rehearsal } from '../../api/gallery.ts'
import type { ShowPlan } from '../../api/show.ts'
import { deviation, mean, rankCorrelation } from '../../evolution/statistics.ts'
import { withScratchLibrary, type Database } from '../../library/database.ts'
import { shownIn, visitCount } from '../../library/shows.ts'
import { getPhoto, getWork } from '../../library/works.ts'
import type { Image } from '../../phenotype/types.ts'
import { plainView } from '../../phenotype/view.ts'
import type { Specimen } from '../../species/specimen.ts'
import { Darkroom } from '../../workers/darkroom.ts'
import { Painter } from '../../workers/painter.ts'
import type { Pool } from '../../workers/pool.ts'
import { enrol } from '../enrolment.ts'
import { daily } from '../hours.ts'
import { Show } from '../show.ts'
import { FIRST_DAY, Stagehand, type Audience } from './stagehand.ts'
import { TASTE_SIDE, TASTES, type Taste } from './tastes.ts'

export interface Script {
  plan: ShowPlan
  path?: string
  days: number
  seed: number
  taste: Taste
  /** The visitors ignore their taste, which is still what the gain is measured in. */
  isIndifferent: boolean
  /** The library that holds any founders that the plan names by uid. */
  home: () => Database
  signal?: AbortSignal
}

const WELL_SEEN = 20
const FORECAST_DAYS = 90

export type Draw = (work: number, side: number) => Promise<Image>

/** `ending` is given each day's audience, and a way to draw works, before the rehearsal's library goes. */
export function rehearse<Extra>(
  pool: Pool,
  script: Script,
  ending: (days: Audience[], draw: Draw) => Promise<Extra>,
): Promise<Rehearsal & Extra> {
  return withScratchLibrary(async (db) => {
    const painter = new Painter(pool, new Darkroom((id) => getPhoto(db, id)))
    const picture = (specimen: Specimen, side: number): Promise<Image> =>
      painter.draw(specimen, plainView({ width: side, height: side }, 2), {
        urgency: 'soon',
        signal: script.signal,
      })
    const liking = async (specimen: Specimen): Promise<number> =>
      TASTES[script.taste](await picture(specimen, TASTE_SIDE))

    const sensors = { pointer: false, osc: { port: 9000, host: '127.0.0.1' } }
    const stored = await enrol(
      db,
      { ...script.plan, sensors, hours: script.plan.hours ?? daily('10:00-18:00') },
      script.path,
      script.home,
    )
    const show = await Show.open(db, painter, stored, {
      moment: new Date(...FIRST_DAY).getTime(),
      seed: script.seed,
    })
    const founders = await Promise.all(
      shownIn(db, stored.id)
        .map(({ work }) => getWork(db, work))
        .filter(({ species }) => species === stored.plan.species)
        .map(liking),
    )
    const [centre, spread] = [mean(founders), deviation(founders) || 1]
    const stagehand = new Stagehand(
      show,
      script,
      async (work) => ((await liking(getWork(db, work))) - centre) / spread,
    )

    const bytesAtFirst = db.settle()
    const days: Audience[] = []
    const memory: number[] = []
    for (let day = 0; day < script.days; day++) {
      days.push(await stagehand.play(day))
      memory.push(process.memoryUsage.rss())
    }
    show.save()

    const { truths, raw } = stagehand
    const all = shownIn(db, stored.id)
    const seen = all.filter(({ work, visits }) => visits >= WELL_SEEN && truths.has(work))
    const against = (estimates: number[]): number | null =>
      seen.length < 3
        ? null
        : rankCorrelation(
            estimates,
            seen.map(({ work }) => truths.get(work)!),
          )
    const appeals = days
      .filter(({ size }) => size > 0)
      .map((audience) =>
        mean([...audience].flatMap(([work, visits]) => Array(visits).fill(truths.get(work)))),
      )
    const bytes = db.settle()
    return {
      days: script.days,
      seed: script.seed,
      taste: script.taste,
      visits: visitCount(db, stored.id),
      works: all.length,
      wellSeen: seen.length,
      rankCorrelation: against(seen.map(({ appeal }) => appeal)),
      rawRankCorrelation: against(seen.map(({ work }) => raw.get(work)!.seconds / raw.get(work)!.stays)),
      appealGain: (appeals.at(-1) ?? 0) - (appeals[0] ?? 0),
      diskBytes: bytes,
      forecastBytes: Math.round(bytesAtFirst + ((bytes - bytesAtFirst) * FORECAST_DAYS) / script.days),
      memoryBytes: memory,
      ...(await ending(days, (work, side) => picture(getWork(db, work), side))),
    }
  })
}
