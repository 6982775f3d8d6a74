// What a committee likes and dislikes, in the plain words of its features.
import { Random } from '../../evolution/random.ts'
import type { Feature } from '../../phenotype/descriptor/block.ts'
import { cosine, dot, momentsOf } from './algebra.ts'
import { opinionsOf, type Committee } from './committee.ts'
import { contrasted, lessonsIn, targetsOf, type Evidence, type Lesson } from './evidence.ts'
import { inputCount, sense } from './senses.ts'

export interface Leaning {
  /** The feature's place in a row. */
  feature: number
  likes: string
  dislikes: string
  /** How closely scores follow the feature, from 0 to 1. */
  strength: number
}

/** The chance of saying anything at all about random choices is held to about this. */
const FALSE_ALARMS = 0.05
const LEAST_STRENGTH = 0.25
/** Two features that correlate more than this say the same thing. */
const ALIKE = 0.6

/** How many standard errors a feature's link with the targets is from what shuffling each lesson would give. */
function significance(values: Float64Array, targets: Float64Array, lessons: readonly Lesson[]): number {
  let [start, variance] = [0, 0]
  for (const { rows } of lessons) {
    const [a, b] = [values, targets].map((all) => momentsOf(all.subarray(start, start + rows.length)).spread)
    variance += (a * b * rows.length) ** 2 / (rows.length - 1)
    start += rows.length
  }
  return dot(values, targets) / Math.sqrt(variance || 1)
}

/** Strongest first. A feature is named only if the scores follow it and the evidence itself bears that out. */
export function leaningsOf(
  committee: Committee,
  evidence: Evidence,
  features: readonly Feature[],
  most = 4,
): Leaning[] {
  // Made-up strangers show nothing about which end of a feature is liked.
  const lessons = lessonsIn(evidence, new Random(0)).filter(({ kind }) => kind !== 'likeness')
  if (lessons.length === 0 || committee.members.length === 0) return []
  const { senses } = committee
  const works = lessons.flatMap(({ rows }) => rows)
  const scores = contrasted(
    Float64Array.from(opinionsOf(committee, works), ({ score }) => score),
    lessons,
  )
  const targets = targetsOf(lessons)
  const sensed = works.map((row) => sense(senses, row, new Float64Array(inputCount(senses))))
  const worded = features.flatMap(({ phrases }, feature) => (phrases ? [{ phrases, feature }] : []))
  // Bonferroni's bar, with a normal tail taken as exp(-z² / 2) / 3.
  const bar = Math.sqrt(2 * Math.log(worded.length / FALSE_ALARMS / 3))

  const real = worded.flatMap(({ phrases: [low, high], feature }) => {
    const values = contrasted(
      Float64Array.from(sensed, (inputs) => inputs[feature]),
      lessons,
    )
    const lean = cosine(values, scores)
    if (Math.abs(lean) < LEAST_STRENGTH || Math.sign(lean) * significance(values, targets, lessons) < bar)
      return []
    const [likes, dislikes] = lean > 0 ? [high, low] : [low, high]
    return [{ values, leaning: { feature, likes, dislikes, strength: Math.abs(lean) } }]
  })
  const said: typeof real = []
  for (const next of real.sort((a, b) => b.leaning.strength - a.leaning.strength)) {
    const repeats = ({ values, leaning }: typeof next): boolean =>
      Math.abs(cosine(values, next.values)) > ALIKE ||
      [leaning.likes, leaning.dislikes].some((phrase) =>
        [next.leaning.likes, next.leaning.dislikes].includes(phrase),
      )
    if (said.length < most && !said.some(repeats)) said.push(next)
  }
  return said.map(({ leaning }) => leaning)
}
