// Assist fills a grid so that its best tile will be as good as can be expected, whichever guess at the person's
// taste is right (the expected utility of the best option: Astudillo and others, 2023). The first places go to
// favourites. A near twin of one adds nothing, so later places go to the uncertain and the novel.
import type { Random } from '../../evolution/random.ts'
import { dot, momentsOf } from './algebra.ts'
import { opinionsOf, type Committee } from './committee.ts'
import type { Row } from './evidence.ts'
import { DECISIVENESS, gapOf, GUESSES, inputsOf, type Hunch } from './hunch.ts'

/** A hunch has the picks already, so beside one a committee's say comes mostly from keeps and stars. */
const LEAST_SAY = 0.3
/** With this many of those it has half of a full say. */
const HALF_SAY = 30
/** What no feature shows may please too, and the more so the further a child is from its parents. */
const SURPRISE = 0.3 * DECISIVENESS
/** Falling just short of the best counts a little, which orders the works that win under no guess. */
const NEAR_MISS = 0.01
/**
 * A sure critic would narrow a grid to small steps, so straying from the parents is rewarded until the grid is as
 * varied as an ordinary one. These are the rewards to try, in log odds for a usual step.
 */
const DARINGS = [0, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24]

export interface Voice {
  committee: Committee
  /** The deviation of its verdicts, in log odds. One with no hunch beside it has a full say. */
  say?: number
}

export const sayAfter = (told: number): number =>
  LEAST_SAY + ((DECISIVENESS - LEAST_SAY) * told) / (told + HALF_SAY)

/** The committee's part in the liking for each of some works, which it sets only against each other. */
export function verdictsOn({ committee, say = DECISIVENESS }: Voice, rows: readonly Row[]): number[] {
  const scores = opinionsOf({ ...committee, scale: undefined }, rows).map(({ score }) => score)
  const { mean, spread } = momentsOf(scores)
  return scores.map((score) => (say * (score - mean)) / (spread || 1))
}

/** The liking for each work of a grid, in log odds of being picked. */
export const foresee = (hunch: Hunch, voice: Voice, rows: readonly Row[]): number[] =>
  verdictsOn(voice, rows).map((verdict, at) => verdict + dot(hunch.weights, inputsOf(hunch, rows[at])))

export interface Assisting {
  hunch: Hunch
  /** Of the candidates, and then of the parents, who are on show already. */
  rows: readonly Row[]
  parents: number
  /** For each row. With none, the committee has no say. */
  verdicts?: readonly number[]
  /** The candidates that would be shown without Assist. */
  ordinary: readonly number[]
  /** Whether two candidates would be a wasted tile together. */
  areTwins(a: number, b: number): boolean
  random: Random
}

const gainOver = (best: number[], prospects: number[]): number =>
  prospects.reduce((sum, liking, guess) => {
    const lead = liking - best[guess]
    return sum + (lead > 0 ? lead + NEAR_MISS : NEAR_MISS / (1 - lead))
  }, 0)

/** `prospects` holds the liking for each work under each guess. */
function fill(count: number, prospects: number[][], { parents, areTwins }: Assisting): number[] {
  const open = new Set(prospects.slice(0, prospects.length - parents).keys())
  const best = Array.from({ length: GUESSES }, (_, guess) => {
    const likings = prospects.map((each) => each[guess])
    return parents ? Math.max(...likings.slice(open.size)) : Math.min(...likings)
  })
  const chosen: number[] = []
  while (chosen.length < count && open.size > 0) {
    const gains = new Map([...open].map((at) => [at, gainOver(best, prospects[at])]))
    const next = [...open].reduce((a, b) => (gains.get(b)! > gains.get(a)! ? b : a))
    open.delete(next)
    if (chosen.some((other) => areTwins(other, next))) continue
    chosen.push(next)
    prospects[next].forEach((liking, guess) => (best[guess] = Math.max(best[guess], liking)))
  }
  return chosen
}

/** The places in `rows` of the chosen, most promising first. Too few candidates fill fewer places. */
export function assist(count: number, assisting: Assisting): number[] {
  const { hunch, rows, parents, verdicts, ordinary, random } = assisting
  const inputs = rows.map((row) => inputsOf(hunch, row))
  const present = inputs.slice(rows.length - parents)
  const steps = inputs.map((own) => (parents ? Math.min(...present.map((parent) => gapOf(own, parent))) : 1))
  const prospects = inputs.map((own, at) =>
    hunch.guesses.map(
      (guess) => dot(guess, own) + (verdicts?.[at] ?? 0) + random.normal(SURPRISE * steps[at]),
    ),
  )
  function varietyOf(places: readonly number[]): number {
    const tiles = [...present, ...places.map((at) => inputs[at])]
    return momentsOf(tiles.flatMap((tile, at) => tiles.slice(0, at).map((other) => gapOf(tile, other)))).mean
  }

  const enough = varietyOf(ordinary)
  let chosen: number[] = []
  for (const daring of DARINGS) {
    const bolder = prospects.map((likings, at) => likings.map((liking) => liking + daring * steps[at]))
    chosen = fill(count, bolder, assisting)
    if (!parents || varietyOf(chosen) >= enough) break
  }
  return chosen
}
