// Dwell as a judge. A work's appeal is how much longer it holds people, as a logarithm, plus how many more it draws.
//
// The logarithm of a visit's length is taken to be a sum: the panel, the hour, the day, the crowd, the work, any
// music, and noise. A child starts from what is known of its parents, which keeps all generations on one scale.
import { mean, sum } from '../../evolution/statistics.ts'
import { within } from '../../evolution/variation.ts'
import {
  expectation,
  forget,
  introduce,
  knows,
  learn,
  loosen,
  noBelief,
  type Belief,
  type Blend,
} from './belief.ts'

/** No visit counts for more than this many seconds. */
export const CAP = 120

export interface Visit {
  endedAt: number
  panel: number
  seconds: number
  work: number
  music: number | null
  isCut: boolean
  /** How many were at the panel, this visitor included. */
  crowd: number
}

interface Tally {
  visits: number
  seconds: number
  /** Approaches to an empty panel, and the number that its time on that panel, at those hours, would usually bring. */
  drawn: number
  expected: number
}

/** Plain JSON, changed in place. */
export interface Dwell {
  belief: Belief
  tallies: Record<number, Tally>
  noise: number
  usualSeconds: number
  heard: number
  /** For past works: how far their draws strayed beyond chance, and how far they could have. */
  pastDraws: [excess: number, scale: number]
}

export interface Appeal {
  appeal: number
  doubt: number
}

const SPREADS = { level: 1.5, panel: 0.5, hours: 0.2, day: 0.08, crowd: 0.2, stranger: 0.4, child: 0.3 }
/** How much of its parents' lead over their neighbours a child is expected to keep. */
const HERITABILITY = 0.75
/** Music is in the background, so it is expected to matter less. */
const MUSIC_SAY = 0.5
const PANEL_DRIFT = 0.02
const HOURS_TOGETHER = 2
const MEMORY = 500

const nameOf = (work: number): string => `work ${work}`
const average = (works: readonly number[], weight: number): Blend =>
  works.map((work) => [nameOf(work), weight / works.length])

export function noDwell(): Dwell {
  const belief = noBelief()
  introduce(belief, 'level', [], SPREADS.level, Math.log(15))
  introduce(belief, 'crowd', [], SPREADS.crowd)
  introduce(belief, 'day', [], SPREADS.day)
  return { belief, tallies: {}, noise: 0.8, usualSeconds: 0, heard: 0, pastDraws: [0, 0] }
}

/** Both lists hold works that it knows. A work with no parents is a stranger. */
export function welcome(
  dwell: Dwell,
  work: number,
  parents: readonly number[],
  neighbours: readonly number[],
): void {
  const blend = parents.length
    ? [...average(parents, HERITABILITY), ...average(neighbours, 1 - HERITABILITY)]
    : []
  introduce(dwell.belief, nameOf(work), blend, parents.length ? SPREADS.child : SPREADS.stranger)
  dwell.tallies[work] = { visits: 0, seconds: 0, drawn: 0, expected: 0 }
}

const strayOf = ({ drawn, expected }: Tally): [number, number] => [
  (drawn - expected) ** 2 - expected,
  expected ** 2,
]

export function farewell(dwell: Dwell, work: number): void {
  const [excess, scale] = strayOf(dwell.tallies[work])
  dwell.pastDraws = [0.98 * dwell.pastDraws[0] + excess, 0.98 * dwell.pastDraws[1] + scale]
  forget(dwell.belief, nameOf(work))
  delete dwell.tallies[work]
}

export function newDay({ belief }: Dwell): void {
  forget(belief, 'day')
  introduce(belief, 'day', [], SPREADS.day)
  for (const name of belief.names.filter((each) => each.startsWith('panel')))
    loosen(belief, name, PANEL_DRIFT)
}

export function hear(dwell: Dwell, { endedAt, panel, seconds, work, music, isCut, crowd }: Visit): void {
  const { belief, tallies } = dwell
  if (!tallies[work]) return
  const [place, hours] = [
    `panel ${panel}`,
    `hours ${Math.floor(new Date(endedAt).getHours() / HOURS_TOGETHER)}`,
  ]
  if (!knows(belief, place)) introduce(belief, place, [], SPREADS.panel)
  if (!knows(belief, hours)) introduce(belief, hours, [], SPREADS.hours)
  const sounding = music && tallies[music] ? [music] : []
  const blend: Blend = [
    ...['level', 'day', place, hours, nameOf(work)].map((name) => [name, 1] as const),
    ...average(sounding, MUSIC_SAY),
    ['crowd', Math.log(crowd)],
  ]
  const surprise = learn(belief, blend, Math.log(seconds), dwell.noise, isCut)
  const rate = 1 / Math.min(++dwell.heard, MEMORY)
  if (!isCut)
    dwell.noise = within(dwell.noise * (1 + Math.min(rate, 0.02) * (Math.min(surprise ** 2, 9) - 1)), 0.1, 3)
  dwell.usualSeconds += rate * (seconds - dwell.usualSeconds)
  for (const each of [work, ...sounding]) {
    tallies[each].visits++
    tallies[each].seconds += seconds
  }
}

/** One panel's while: the seconds for which each work hung there with nobody before it, and those who then came. */
export type Spell = Map<number, { seconds: number; drawn: number }>

/** Works are compared only within a spell, so a quiet panel or hour harms none, and an empty room says nothing. */
export function hearSpell({ tallies }: Dwell, spell: Spell): void {
  const rate =
    sum([...spell.values()].map(({ drawn }) => drawn)) /
    sum([...spell.values()].map(({ seconds }) => seconds))
  if (!Number.isFinite(rate)) return
  for (const [work, { seconds, drawn }] of spell) {
    if (!tallies[work]) continue
    tallies[work].drawn += drawn
    tallies[work].expected += rate * seconds
  }
}

/** How much works really differ in their draw, as a variance. It is 0 until the differences are beyond chance. */
function drawVariance({ tallies, pastDraws }: Dwell): number {
  const strays = [pastDraws, ...Object.values(tallies).map(strayOf)]
  const [excess, scale] = [0, 1].map((at) => sum(strays.map((each) => each[at])))
  return scale > 0 ? within((excess - 2 * Math.sqrt(2 * scale)) / scale, 0, 1) : 0
}

function drawOf({ drawn, expected }: Tally, variance: number): Appeal {
  return {
    appeal: Math.log((1 + variance * drawn) / (1 + variance * expected)),
    doubt: Math.sqrt(variance / (1 + variance * expected)),
  }
}

/** Against the mean of some others, or with none against the founders. */
export function appealOf(dwell: Dwell, work: number, others: readonly number[] = []): Appeal {
  const held = expectation(dwell.belief, [[nameOf(work), 1], ...average(others, -1)])
  const variance = drawVariance(dwell)
  const draw = drawOf(dwell.tallies[work], variance)
  return {
    appeal:
      held.mean + draw.appeal - mean(others.map((other) => drawOf(dwell.tallies[other], variance).appeal)),
    doubt: Math.sqrt(held.variance + draw.doubt ** 2),
  }
}

/** The visits that a work has had, or would have had if it drew people as others do. */
export const evidenceOn = ({ tallies }: Dwell, work: number): number =>
  Math.max(tallies[work].visits, tallies[work].expected)

/** The same knowledge, for a library in which the works have other ids. */
export function renumbered(dwell: Dwell, idOf: (work: number) => number): Dwell {
  const names = dwell.belief.names.map((name) =>
    name.startsWith('work ') ? nameOf(idOf(Number(name.slice(5)))) : name,
  )
  const tallies = Object.fromEntries(
    Object.entries(dwell.tallies).map(([work, tally]) => [idOf(Number(work)), tally]),
  )
  return { ...dwell, belief: { ...dwell.belief, names }, tallies }
}
