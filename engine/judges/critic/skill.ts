// Whether a critic can be believed, judged only by what it said before it saw the answer.
import { mean } from '../../evolution/statistics.ts'

export type Verdict = 'too little evidence' | 'no better than chance' | 'has skill'

export interface Skill {
  verdict: Verdict
  /** The share of pairs of works that the critic put in the person's order. A tie counts as half. */
  agreement: number
  /** The agreement that guessing gets. */
  chance: number
  /** The number of grids, or of works, that the verdict rests on. */
  tested: number
  /** Agreement as the number of grids, or of works taught, grew. */
  curve: { seen: number; agreement: number }[]
}

export const CHANCE = 0.5

/** One grid: its works' scores in log odds before the person chose, and the places in that list of those picked. */
export interface Prediction {
  scores: readonly number[]
  picked: readonly number[]
}

/** By Ville's inequality, random picks ever reach these odds in at most one run in this many, however long. */
const ODDS_FOR_SKILL = 40
/**
 * Skill once shown stands until the odds fall to these. Assist fills a grid with works that the critic cannot
 * tell apart, so its own help makes its next tests harder. Only the first claim can be luck, so this is free.
 */
const ODDS_TO_KEEP = 2
/** Rival guesses at how far the scores can be taken at their word. */
const KEENNESS = [0.35, 0.6, 0.8, 1.2]
/** Wholly random picks are called so after this many grids. */
const FAIR_TRIAL = 8
const CURVE_GRIDS = 8

/** For each score, the share of the others that it beats. */
const standingsOf = (scores: readonly number[]): number[] =>
  scores.map((own) => {
    const lead = scores.reduce((sum, other) => sum + (own > other ? 1 : own < other ? -1 : 0), 0)
    return (1 + lead / (scores.length - 1)) / 2
  })

/** How much likelier these picks are from someone who favours high scores than from someone picking blindly. */
function oddsOf(scores: readonly number[], picked: number[], keenness: number): number {
  const top = Math.max(...scores)
  const appeals = scores.map((score) => Math.exp(Math.max(-10, keenness * (score - top))))
  // The mean product of appeals over all sets of each size, taking in one work at a time.
  const means = [1, ...picked.map(() => 0)]
  appeals.forEach((appeal, at) => {
    for (let size = Math.min(picked.length, at + 1); size > 0; size--)
      means[size] += (size / (at + 1)) * (appeal * means[size - 1] - means[size])
  })
  return picked.reduce((product, at) => product * appeals[at], 1) / means[picked.length]
}

/** The record is oldest first. It may be judged after every grid: looking often does not make luck look like skill. */
export function skillFrom(record: readonly Prediction[]): Skill {
  const agreements: number[] = []
  const logOdds = KEENNESS.map(() => 0)
  let [odds, hasSkill] = [1, false]
  for (const prediction of record) {
    const count = prediction.scores.length
    const picked = [...prediction.scores.keys()].filter((at) => prediction.picked.includes(at))
    if (picked.length === 0 || picked.length === count) continue
    const standings = standingsOf(prediction.scores)
    const lead = mean(picked.map((at) => standings[at])) - CHANCE
    // Comparisons among the picked cancel out, and are not counted.
    agreements.push(CHANCE + (lead * (count - 1)) / (count - picked.length))
    KEENNESS.forEach((keenness, at) => {
      // Softened for several picks, which cannot all be the best.
      const gain = oddsOf(prediction.scores, picked, keenness / Math.sqrt(picked.length))
      // Anyone sometimes picks on a whim, and one such grid should not undo all the others.
      logOdds[at] += Math.log(0.05 + 0.95 * gain)
    })
    odds = mean(logOdds.map(Math.exp))
    hasSkill = odds >= (hasSkill ? ODDS_TO_KEEP : ODDS_FOR_SKILL)
  }
  const tested = agreements.length
  const hasFailed = tested >= FAIR_TRIAL && odds < 1
  return {
    verdict: hasSkill ? 'has skill' : hasFailed ? 'no better than chance' : 'too little evidence',
    agreement: tested ? mean(agreements) : CHANCE,
    chance: CHANCE,
    tested,
    curve: agreements.map((_, at) => ({
      seen: at + 1,
      agreement: mean(agreements.slice(Math.max(0, at + 1 - CURVE_GRIDS), at + 1)),
    })),
  }
}
