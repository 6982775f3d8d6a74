// What a person is after just now: a Bayesian model of their latest picks, in which liking is a slope over the
// features and a bend that tells how far is too far. Each pick is a multinomial logit choice (McFadden, 1974), and
// the posterior is Laplace's approximation. A committee learns more kinds of thing, but from more evidence.
import { Random } from '../../evolution/random.ts'
import { addTo, backward, dot, factor, forward, type Triangle } from './algebra.ts'
import type { Row } from './evidence.ts'
import { inputCount, sense, sensesFor, type Senses } from './senses.ts'

/** One grid, and the places in it of the works that were picked. */
export interface Sighting {
  rows: readonly Row[]
  picked: readonly number[]
}

export interface Hunching {
  /** Oldest first, and at least one. A grid with no pick teaches only how much works differ. */
  grids: readonly Sighting[]
  families: readonly number[]
  /** For each feature, whether it is one of those in a shared unit that catch attention first. */
  salient: readonly boolean[]
  seed: number
}

/** How a row becomes inputs. The works of a usual grid lie about 1 from their mean. */
interface Frame {
  senses: Senses
  salient: readonly boolean[]
  centre: Float64Array
  scales: Float64Array
}

export interface Hunch extends Frame {
  /** The likeliest weights. They give liking in log odds. */
  weights: Float64Array
  /** Other weights that the picks allow. */
  guesses: Float64Array[]
}

/** The prior deviation of a weight, in log odds. */
export const DECISIVENESS = 4
export const GUESSES = 48
/** The most works that are learned from, in whole grids. */
export const MOST_SIGHTED = 400
const SALIENT_SHARE = 0.85
const BEND = 0.55
const HALF_LIFE = 40
/** Guesses are drawn a little close, since the approximation overstates doubt where picks are consistent. */
const DOUBT = 0.9
const NEWTON_STEPS = 5
const LONGEST_STEP = 2 * DECISIVENESS

function meanOf(points: readonly Float64Array[]): Float64Array {
  return points.reduce(
    (sum, point) => addTo(sum, point, 1 / points.length),
    new Float64Array(points[0].length),
  )
}

/** The root-mean-square distance of some points from their mean, over the inputs that count. */
function spreadOf(points: readonly Float64Array[], counts: (input: number) => boolean): number {
  const middle = meanOf(points)
  let sum = 0
  for (let input = 0; input < middle.length; input++)
    if (counts(input)) for (const point of points) sum += (point[input] - middle[input]) ** 2
  return Math.sqrt(sum / points.length)
}

/** Salient features keep their own sizes, so that a faint one counts for little. The rest are standardised. */
function pointOf({ senses, salient }: Pick<Frame, 'senses' | 'salient'>, row: Row): Float64Array {
  const point = sense(senses, row, new Float64Array(inputCount(senses))).subarray(0, row.length)
  for (let at = 0; at < point.length; at++) if (salient[at]) point[at] = row[at] || 0
  return point
}

function frameFor({ grids, families, salient }: Hunching): Frame {
  const senses = sensesFor(
    grids.flatMap(({ rows }) => rows),
    families,
  )
  const points = grids.map(({ rows }) => rows.map((row) => pointOf({ senses, salient }, row)))
  const share = salient.includes(true) ? SALIENT_SHARE : 0
  const [minor, major] = [false, true].map((isSalient) => {
    const spreads = points.map((grid) => spreadOf(grid, (input) => salient[input] === isSalient))
    const usual = spreads.sort((a, b) => a - b)[(spreads.length - 1) >> 1]
    return usual > 1e-6 ? Math.sqrt(isSalient ? share : 1 - share) / usual : 0
  })
  // With no slope, the best work would lie midway between where the line began and where it is now.
  const centre = meanOf([points[0], points.at(-1)!].map(meanOf))
  return { senses, salient, centre, scales: Float64Array.from(salient, (is) => (is ? major : minor)) }
}

/** A work's place in the frame, and last its squared distance from the centre, which bears the bend. */
export function inputsOf(frame: Frame, row: Row): Float64Array {
  const point = pointOf(frame, row)
  const inputs = new Float64Array(point.length + 1)
  for (let at = 0; at < point.length; at++) inputs[at] = (point[at] - frame.centre[at]) * frame.scales[at]
  inputs[point.length] = -BEND * dot(inputs, inputs)
  return inputs
}

/** How far apart two works' inputs are, leaving out the bend. */
export function gapOf(a: Float64Array, b: Float64Array): number {
  let sum = 0
  for (let at = 0; at < a.length - 1; at++) sum += (a[at] - b[at]) ** 2
  return Math.sqrt(sum)
}

interface Choice {
  shown: Float64Array[]
  /** The mean of the picked. */
  chosen: Float64Array
  weight: number
}

function choicesIn(frame: Frame, grids: readonly Sighting[]): Choice[] {
  return grids.flatMap(({ rows, picked }, at) => {
    if (picked.length === 0 || picked.length === rows.length) return []
    const inputs = rows.map((row) => inputsOf(frame, row))
    // People look closer at works that are more alike.
    const care =
      1 /
      Math.max(
        0.5,
        spreadOf(inputs, (input) => input < rows[0].length),
      )
    const shown = inputs.map((each) => each.map((input) => input * care))
    const weight = Math.sqrt(picked.length) * 0.5 ** ((grids.length - 1 - at) / HALF_LIFE)
    return { shown, chosen: meanOf(picked.map((place) => shown[place])), weight }
  })
}

/** Adds one choice's part to the gradient of the log posterior, and to its curvature. */
function weigh(
  { shown, chosen, weight }: Choice,
  weights: Float64Array,
  slope: Float64Array,
  curve: Triangle,
): void {
  const likings = shown.map((inputs) => dot(inputs, weights))
  const odds = likings.map((liking) => Math.exp(liking - Math.max(...likings)))
  const total = odds.reduce((sum, each) => sum + each)
  const expected = shown.reduce(
    (sum, inputs, at) => addTo(sum, inputs, odds[at] / total),
    new Float64Array(weights.length),
  )
  addTo(addTo(slope, chosen, weight), expected, -weight)
  shown.forEach((inputs, at) => {
    const chance = odds[at] / total
    if (chance < 0.003) return
    const away = addTo(inputs.slice(), expected, -1)
    for (let row = 0; row < away.length; row++) {
      const [sums, times] = [curve[row], weight * chance * away[row]]
      for (let column = 0; column <= row; column++) sums[column] += times * away[column]
    }
  })
}

export function hunchFrom(hunching: Hunching): Hunch {
  const frame = frameFor(hunching)
  const choices = choicesIn(frame, hunching.grids)
  const weights = new Float64Array(frame.scales.length + 1)
  const prior = 1 / DECISIVENESS ** 2
  let lower: Triangle = []
  for (let turn = 0; turn < (choices.length ? NEWTON_STEPS : 1); turn++) {
    const slope = weights.map((weight) => -prior * weight)
    const curve = Array.from(weights, (_, row) => new Float64Array(row + 1))
    for (const choice of choices) weigh(choice, weights, slope, curve)
    lower = factor(curve, () => prior)
    const step = backward(lower, forward(lower, slope))
    addTo(weights, step, Math.min(1, LONGEST_STEP / Math.sqrt(dot(step, step))))
  }
  const random = new Random(hunching.seed)
  // Each guess is paired with its opposite, so that together they lean nowhere.
  const guesses = Array.from({ length: GUESSES / 2 }).flatMap(() => {
    const error = backward(
      lower,
      weights.map(() => random.normal(DOUBT)),
    )
    return [1, -1].map((sign) => addTo(weights.slice(), error, sign))
  })
  return { ...frame, weights, guesses }
}
