// Leads simulated visitors past a show, a day at a time, and keeps the truth that its estimates are judged by.
import { panelsOf } from '../../api/show.ts'
import { Random, seedFrom } from '../../evolution/random.ts'
import { timetable } from '../hours.ts'
import type { Show } from '../show.ts'
import { crowdFor, isStuck } from './crowd.ts'
import type { Script } from './rehearse.ts'

/** A Monday. */
export const FIRST_DAY = [2030, 0, 7] as const

/** One day's visits to each work. */
export type Audience = Map<number, number>

export class Stagehand {
  readonly truths = new Map<number, number>()
  /** Each work's stays as a stopwatch would have them, the guard's included. */
  readonly raw = new Map<number, { stays: number; seconds: number }>()
  private readonly show: Show
  private readonly script: Script
  private readonly appealOf: (work: number) => Promise<number>
  private readonly random: Random

  constructor(show: Show, script: Script, appealOf: (work: number) => Promise<number>) {
    this.show = show
    this.script = script
    this.appealOf = appealOf
    this.random = new Random(seedFrom(script.seed, 'crowd'))
  }

  async play(day: number): Promise<Audience> {
    const { show, script, truths, raw } = this
    const midnight = new Date(FIRST_DAY[0], FIRST_DAY[1], FIRST_DAY[2] + day).getTime()
    const isOpen = timetable(show.plan.hours!)
    const open = [...Array(24 * 60).keys()].filter((minute) => isOpen(midnight + 60_000 * minute))
    const panels = panelsOf(show.plan).map(({ panel }) => ({ panel, leaving: [] as number[], told: 0 }))
    const arrivals = crowdFor(this.random, open, panels.length)
    const audience: Audience = new Map()
    for (const [at, minute] of open.entries()) {
      script.signal?.throwIfAborted()
      for (let second = 60 * minute; second < 60 * (minute + 1); second++) {
        const birth = show.tick(midnight + 1000 * second, 1)
        if (birth) await birth
        while (arrivals.at(-1)?.at === second) {
          const { panel, seconds, isVisitor } = arrivals.pop()!
          const work = show.wall.at(panel)!.work!
          if (!truths.has(work)) truths.set(work, await this.appealOf(work))
          const stay = seconds(script.isIndifferent ? 0 : truths.get(work)!)
          const before = raw.get(work) ?? { stays: 0, seconds: 0 }
          raw.set(work, { stays: before.stays + 1, seconds: before.seconds + stay })
          if (isVisitor) audience.set(work, 1 + (audience.get(work) ?? 0))
          panels[panel - 1].leaving.push(second + stay)
        }
        for (const each of panels) {
          // Everyone is shown out at closing time.
          const isClosing = open[at + 1] !== minute + 1 && second % 60 > 55
          if (each.leaving.length > 0)
            each.leaving = each.leaving.filter((time) => time > second && !isClosing)
          const people = isStuck(day, each.panel, panels.length, at / open.length) ? 1 : each.leaving.length
          if (people !== each.told) show.sense('osc', `/panel/${each.panel}`, (each.told = people))
        }
      }
    }
    return audience
  }
}
