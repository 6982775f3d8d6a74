// Simulated visitors, with the nuisances of a real room.
import type { Random } from '../../evolution/random.ts'

const VISITORS_A_DAY = 300
/** Viewing times are log-normal, with a median of 17 seconds and a mean of 27. */
const [MEDIAN, SPREAD] = [17, Math.sqrt(2 * Math.log(27 / 17))]
/** What one standard deviation of taste is worth, in the logarithm of the time. */
const TASTE = 0.4
const FAVOURED_PANEL = 1

export interface Arrival {
  /** The second of the day. */
  at: number
  panel: number
  /** Given the appeal of the work that they find there. */
  seconds: (appeal: number) => number
  isVisitor: boolean
}

/** `open` lists the open minutes of the day. Latest first. */
export function crowdFor(random: Random, open: readonly number[], panels: number): Arrival[] {
  if (open.length === 0) return []
  // Nobody comes for the first eighth of the day, nor for another eighth somewhere in it.
  const lull = random.whole(2, 7)
  const busy = open.filter((_, at) => ![0, lull].includes(Math.floor((8 * at) / open.length)))
  const somewhen = (): number => 60 * random.pick(busy.length ? busy : open) + random.whole(0, 59)

  const visitors = Array.from({ length: VISITORS_A_DAY }, (): Arrival => {
    const [at, panel, own] = [somewhen(), random.whole(1, panels), random.normal(SPREAD)]
    // People tire as the day goes on.
    const freshness = 0.4 * (0.5 - open.indexOf(Math.floor(at / 60)) / open.length)
    const seconds = (appeal: number): number =>
      MEDIAN * (panel === FAVOURED_PANEL ? 2 : 1) * Math.exp(own + freshness + TASTE * appeal)
    return { at, panel, seconds, isVisitor: true }
  })
  const guard = Array.from({ length: 5 }, (): Arrival => {
    const seconds = random.scale(60, 1200)
    return { at: somewhen(), panel: panels, seconds: () => seconds, isVisitor: false }
  })
  return [...visitors, ...guard].sort((a, b) => b.at - a.at)
}

/** On the third day of each week one panel's sensor sticks on, through a third of the open hours. */
export function isStuck(day: number, panel: number, panels: number, shareOfDay: number): boolean {
  return day % 7 === 2 && panel === Math.ceil((panels + 1) / 2) && shareOfDay > 1 / 3 && shareOfDay < 2 / 3
}
