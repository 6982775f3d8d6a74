// Skill at ratings and favourites, which come all at once and so leave no record of predictions.
import { Random, seedFrom } from '../../evolution/random.ts'
import { momentsOf } from './algebra.ts'
import { opinionsOf } from './committee.ts'
import type { Evidence, Rating } from './evidence.ts'
import { CHANCE, type Skill } from './skill.ts'
import { teach } from './teach.ts'

const FOLDS = 5
const EFFORT = 0.05
/** The shares of the training works at which the learning curve is measured. */
const SHARES = [0.25, 0.5, 1]
/** Bounds the time. More works than this would hardly change the verdict. */
const MOST_TESTED = 600
/** Works that differ from the commonest answer: the fewest for any verdict, and for one of no skill. */
const [LEAST_TRIAL, FAIR_TRIAL] = [8, 25]
/** In standard errors. Folds share their training works, which can double the variance, so this is 2 √2. */
const SURE = 2.83

interface Tally {
  /** Pairs in the right order less those in the wrong one. */
  lead: number
  pairs: number
  /** Of the lead, were the scores shuffled (Kendall, 1945). */
  variance: number
}

function countInto(tally: Tally, truths: number[], scores: number[]): void {
  const count = truths.length
  let [pairs, imbalance] = [0, 0]
  for (let a = 0; a < count; a++) {
    let standing = 0
    for (let b = 0; b < count; b++) {
      standing += Math.sign(truths[a] - truths[b])
      if (truths[a] <= truths[b]) continue
      pairs++
      tally.lead += Math.sign(scores[a] - scores[b])
    }
    imbalance += standing ** 2
  }
  tally.pairs += pairs
  tally.variance += (pairs + imbalance) / 3
}

/** What can be tested: sets of works, each with the answers that a critic should put in order. */
function examsIn({
  ratings = [],
  liked = [],
  kept = [],
  background = [],
  choices = [],
}: Evidence): (readonly Rating[])[] {
  const favourites = new Set([...liked, ...(choices.length || ratings.length ? [] : kept)])
  const rest = background.filter((row) => !favourites.has(row))
  const sorted = [...favourites, ...rest].map((row) => ({ row, rating: +favourites.has(row) }))
  return [ratings, sorted].filter((exam) => momentsOf(exam.map(({ rating }) => rating)).spread > 0)
}

/** A sample in which rare answers all survive, in order of answer so that dealing it gives each fold its share. */
function sampled(random: Random, exam: readonly Rating[]): Rating[] {
  const byAnswer = [...Map.groupBy(random.shuffled(exam), ({ rating }) => rating).values()]
  const spread = byAnswer.flatMap((same) => same.map((item, turn) => ({ item, turn })))
  const taken = spread.sort((a, b) => a.turn - b.turn).slice(0, MOST_TESTED)
  return taken.map(({ item }) => item).sort((a, b) => a.rating - b.rating)
}

function unusualIn(exam: Rating[]): number {
  const sizes = [...Map.groupBy(exam, ({ rating }) => rating).values()].map((same) => same.length)
  return exam.length - Math.max(...sizes)
}

/** Grids are left out, since the record of predictions tests those. */
function only(evidence: Evidence, allowed: Set<number>): Evidence {
  const has = (row: number): boolean => allowed.has(row)
  const { rows, families, ratings, kept, liked, background } = evidence
  return {
    rows,
    families,
    ratings: ratings?.filter(({ row }) => has(row)),
    kept: kept?.filter(has),
    liked: liked?.filter(has),
    background: background?.filter(has),
  }
}

/** Liked pictures can be tested only against a background. */
export function skillByCrossValidation(evidence: Evidence, seed: number): Skill {
  const random = new Random(seed)
  const exams = examsIn(evidence).map((exam) => sampled(random, exam))
  const works = [...new Set(exams.flat().map(({ row }) => row))]
  const unusual = exams.reduce((sum, exam) => sum + unusualIn(exam), 0)
  if (unusual < LEAST_TRIAL)
    return { verdict: 'too little evidence', agreement: CHANCE, chance: CHANCE, tested: 0, curve: [] }

  const tallies = SHARES.map((): Tally => ({ lead: 0, pairs: 0, variance: 0 }))
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = new Set(works.filter((_, at) => at % FOLDS === fold))
    const training = random.shuffled(works.filter((row) => !held.has(row)))
    SHARES.forEach((share, at) => {
      const taught = only(evidence, new Set(training.slice(0, Math.ceil(share * training.length))))
      const committee = teach(taught, { seed: seedFrom(seed, fold, at), effort: EFFORT })
      for (const exam of exams) {
        const asked = exam.filter(({ row }) => held.has(row))
        const opinions = opinionsOf(
          committee,
          asked.map(({ row }) => evidence.rows[row]),
        )
        countInto(
          tallies[at],
          asked.map(({ rating }) => rating),
          opinions.map(({ score }) => score),
        )
      }
    })
  }
  const curve = tallies.map(({ lead, pairs }, at) => ({
    seen: Math.round((SHARES[at] * works.length * (FOLDS - 1)) / FOLDS),
    agreement: CHANCE + lead / (2 * pairs || 1),
  }))
  const { lead, variance } = tallies.at(-1)!
  const errors = lead / Math.sqrt(variance || 1)
  const hasFailed = unusual >= FAIR_TRIAL && errors < SURE / 2
  return {
    verdict: errors >= SURE ? 'has skill' : hasFailed ? 'no better than chance' : 'too little evidence',
    agreement: curve.at(-1)!.agreement,
    chance: CHANCE,
    tested: works.length,
    curve,
  }
}
