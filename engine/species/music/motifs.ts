// Invents motifs, and lays them out as phrases.
import type { Random } from '../../evolution/random.ts'
import { degreeOf } from '../../phenotype/score/keys.ts'
import { barTicks, pulsesOf, stressIn } from '../../phenotype/score/time.ts'
import type { Metre, Span } from '../../phenotype/score/types.ts'
import type { Motif, Phrase, Step } from './genome.ts'
import type { Mood } from './moods.ts'
import { isStruck, refit, strike, type Cell } from './rhythm.ts'

export function bestOf<T>(tries: number, make: () => T, worth: (made: T) => number): T {
  const all = Array.from({ length: tries }, make).map((made) => ({ made, worth: worth(made) }))
  return all.reduce((a, b) => (b.worth > a.worth ? b : a)).made
}

/** The second bar tends to begin as the first did, and to end on a long note. */
export function createRhythm(random: Random, mood: Mood, metre: Metre): Span[] {
  const count = pulsesOf(metre).length
  const draw = (): Cell[] => {
    const first = Array.from({ length: count }, () => random.pick(mood.cells))
    if (!isStruck(first[0]) || random.chance(0.5))
      first[0] = random.pick<Cell>(
        ['one', 'two', 'run'].filter((cell) => mood.cells.includes(cell as Cell)) as Cell[],
      )
    const second = first.map((cell, pulse) =>
      random.chance(pulse < count / 2 ? 0.75 : 0.3) ? cell : random.pick(mood.cells),
    )
    const ending: Cell[] = count > 2 ? ['one', 'hold'] : ['one']
    return [
      ...first,
      ...(random.chance(mood.breathes) ? second.toSpliced(-ending.length, 2, ...ending) : second),
    ]
  }
  // Enough notes to have a shape, and more than one length of note.
  return bestOf(
    3,
    () => strike(draw(), metre),
    (spans) => Math.min(spans.length, 6) + Math.min(2, new Set(spans.map(({ length }) => length)).size),
  )
}

/** A walk that mostly steps, keeps going the same way, and turns back after a leap. */
export function walk(random: Random, count: number, start: number, [low, high]: readonly number[]): number[] {
  const steps = [start]
  let move = random.sign()
  while (steps.length < count) {
    const leapt = Math.abs(move) > 2
    const onward = leapt
      ? -Math.sign(move)
      : (Math.sign(move) || random.sign()) * (random.chance(0.66) ? 1 : -1)
    const size = leapt ? 1 : random.pickBy([0, 1, 2, 3, 4], (each) => [0.5, 6.4, 2, 0.7, 0.4][each])
    const here = steps.at(-1)!
    move = here + onward * size > high || here + onward * size < low ? -onward * size : onward * size
    steps.push(here + move)
  }
  return steps
}

/** A good motif outlines one chord in each bar, has a single peak, and does not merely shuttle. */
function worthOf(motif: Motif, metre: Metre): number {
  const [bar, stress] = [barTicks(metre), stressIn(metre)]
  const steps = motif.map(([, , step]) => step)
  const outlines = [0, 1].map((index) => {
    const notes = motif.filter(([at]) => Math.floor(at / bar) === index)
    const weight = ([at, length]: Step): number => length * (0.3 + stress(at))
    const whole = notes.reduce((sum, note) => sum + weight(note), 1)
    const covered = (root: number): number =>
      notes.reduce((sum, note) => sum + ([0, 2, 4].includes(degreeOf(note[2] - root)) ? weight(note) : 0), 0)
    return Math.max(...(index ? [0, 1, 3, 4, 5, 6] : [0]).map(covered)) / whole
  })
  const peaks = steps.filter((step) => step === Math.max(...steps)).length
  const shuttles = steps.filter(
    (step, at) => step === steps[at - 2] && steps[at - 1] === steps[at - 3],
  ).length
  const reach = Math.min(5, Math.max(...steps) - Math.min(...steps))
  return outlines[0] + outlines[1] - 0.06 * peaks - 0.15 * shuttles + 0.06 * reach
}

export function createMotif(random: Random, metre: Metre, rhythm: readonly Span[], start: number): Motif {
  const second = rhythm.findIndex(({ at }) => at >= barTicks(metre))
  const make = (): Motif => {
    const steps = walk(random, rhythm.length, start, [Math.min(start, 2) - 1, Math.max(start, 9) + 1])
    // Often the second bar answers the first, a step higher or lower.
    if (second > 2 && random.chance(0.4)) {
      const shift = random.pick([-1, -1, 1, -2])
      for (let at = second; at < Math.min(2 * second, steps.length); at++)
        steps[at] = steps[at - second] + shift
    }
    return rhythm.map(({ at, length }, index) => [at, length, steps[index], 0])
  }
  return bestOf(4, make, (motif) => worthOf(motif, metre))
}

export function refitMotif(motif: Motif, from: Metre, to: Metre): Motif {
  if (from.join() === to.join()) return motif
  const notes = motif.map(([at, length, step, accidental]) => ({ at, length, step, accidental }))
  return refit(notes, from, to).map(({ at, length, old }) => [at, length, old.step, old.accidental])
}

export function createVariant(random: Random, motif: number): Phrase {
  return random.either<Phrase>(
    [3, () => ({ motif, turn: 'answer', shift: random.pick([-2, -1, 1, 2]) })],
    [4, () => ({ motif, turn: 'plain', shift: random.pick([-2, -1, -1, 1, 1, 2, 3]) })],
    [2, () => ({ motif, turn: 'ornament', shift: random.pick([0, 0, 1, -1]) })],
    [1.2, () => ({ motif, turn: 'inversion', shift: random.whole(-1, 1) })],
    [1, () => ({ motif, turn: 'retrograde', shift: random.whole(-1, 1) })],
    [0.6, () => ({ motif, turn: 'augmentation', shift: random.whole(-1, 1) })],
  )
}

export function createMotifs(random: Random, mood: Mood, metre: Metre): Motif[] {
  const rhythm = createRhythm(random, mood, metre)
  const opening = createMotif(random, metre, rhythm, random.pick([2, 4, 4, 7, 7, 9]))
  // The other motifs carry on from the first, and often share its rhythm.
  const answer = (rise: number): Motif =>
    createMotif(
      random,
      metre,
      random.chance(0.35) ? rhythm : createRhythm(random, mood, metre),
      opening.at(-1)![2] + rise,
    )
  return [opening, answer(random.pick([-1, 1, 1, 2])), answer(random.whole(1, 3))]
}

/** A letter is a motif, and a capital a variant of it. Within eight bars each form both repeats and varies one. */
const FORMS = ['aAabcCaA', 'abaBcCaB', 'aAaBcCaB', 'abaAcCaA', 'abaBaAcB', 'aAabaAcb']

/** A far-fetched variant is only heard as one if it comes twice. */
const STUDY = 'aAaAbBaA'

/** Given a variant of the first motif, the piece is a study of it. */
export function createPhrases(random: Random, bars: number, studied?: Phrase): Phrase[] {
  const variants = [studied ?? createVariant(random, 0), createVariant(random, 1), createVariant(random, 2)]
  return [...(studied ? STUDY : bars < 7 ? FORMS[0] : random.pick(FORMS))].map((letter) => {
    const motif = 'abc'.indexOf(letter.toLowerCase())
    return letter < 'a' ? variants[motif] : { motif, turn: 'plain', shift: 0 }
  })
}
