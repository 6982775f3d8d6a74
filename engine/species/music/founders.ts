// Composes a first piece in one of the moods, within a project's locks.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import { singability } from '../../phenotype/score/line.ts'
import { barTicks, pulsesOf } from '../../phenotype/score/time.ts'
import { PARTS, QUARTER, type Locks, type Metre } from '../../phenotype/score/types.ts'
import { beneath } from './accompaniment.ts'
import { IN_ORDER, MOOD_NAMES, type MoodName, type Piece } from './genome.ts'
import { harmonise } from './harmonise.ts'
import type { Kit } from './kit.ts'
import { leadOf, motifsHeard } from './melody.ts'
import { MOODS, type Mood } from './moods.ts'
import { bestOf, createMotifs, createPhrases } from './motifs.ts'
import { timbreLike, type Effects, type Sound } from './sounds.ts'

const [ATTEMPTS, LAYOUTS] = [20, 8]
const STUDIES = 0.2
const BOLD_TURNS = ['inversion', 'retrograde', 'augmentation', 'ornament'] as const

function createEffects(random: Random, { reverb, echo }: Mood): Effects {
  return {
    level: tidy(random.between(0.4, 0.6)),
    pan: tidy(random.next()),
    reverb: tidy(random.between(...reverb)),
    echo: tidy(random.between(...echo)),
  }
}

export function createSound(random: Random, mood: Mood, part: keyof Piece['sounds']): Sound {
  const effects = createEffects(random, mood)
  // Echoes of chords smear them into the next.
  if (part !== 'lead') effects.echo = tidy(effects.echo / 3)
  return { ...timbreLike(random, random.pick(mood.instruments[part])), ...effects }
}

export function createKit(random: Random, mood: Mood): Kit {
  const gene = (): number => tidy(random.between(0.15, 0.85))
  const level = tidy(0.25 + 0.55 * mood.drummed ** 2)
  return {
    tuning: gene(),
    length: gene(),
    punch: gene(),
    bright: gene(),
    ...createEffects(random, mood),
    level,
    echo: 0,
  }
}

/** Dotted pulses hold more notes, so they go by faster in quarter notes. */
const hasteIn = (metre: Metre): number => (pulsesOf(metre)[0].length > QUARTER ? 1.15 : 1)

/** Locks make the moods that they suit likelier. */
function chooseMood(random: Random, { tempo, metre, parts }: Locks): MoodName {
  return random.pickBy(MOOD_NAMES, (name) => {
    const mood = MOODS[name]
    const felt = tempo && tempo / (metre ? hasteIn(metre) : 1)
    const strain = felt ? Math.max(1, mood.tempo[0] / felt, felt / mood.tempo[1]) : 1
    const knowsMetre = !metre || mood.metres.some((each) => each.join() === metre.join())
    const drums = parts ? 1.3 - Math.abs(mood.drummed - Number(parts.includes('drums'))) : 1
    return (drums * (knowsMetre ? 1 : 0.4)) / strain ** 4
  })
}

export function createPiece(random: Random, locks: Locks, name = chooseMood(random, locks)): Piece {
  const mood = MOODS[name]
  const metre = locks.metre ?? random.pick(mood.metres)
  const tempo = locks.tempo ?? Math.round(random.between(...mood.tempo) * hasteIn(metre))
  // Short bars go by too quickly for eight to make a piece.
  const isBrief = ((8 * barTicks(metre)) / QUARTER / tempo) * 60 < 11
  const hasDrums = random.chance(mood.drummed)
  const setting = {
    mood: name,
    tempo,
    metre,
    bars: locks.bars ?? (isBrief ? 16 : 8),
    key: locks.key ?? { tonic: random.whole(0, 11), mode: random.pick(mood.modes) },
    swing: random.pick(mood.swings),
    pickup: 0,
    parts: locks.parts ?? PARTS.filter((part) => part !== 'drums' || hasDrums),
    cadence: random.chance(mood.closes),
    legato: tidy(random.between(...mood.legato)),
    harmony: { ...random.pick(mood.harmony), open: random.chance(0.4), register: 0 },
    bass: { ...random.pick(mood.bass), inverts: random.chance(name === 'chorale' ? 1 : 0.25) },
    drums: { lanes: random.pick(mood.drums), fills: random.chance(0.8 * mood.drummed) },
    dynamics: {
      accent: tidy(random.between(0.3, 0.9)),
      swell: tidy(random.between(0.2, 1 - 0.6 * mood.drummed)),
    },
    sounds: {
      lead: createSound(random, mood, 'lead'),
      harmony: createSound(random, mood, 'harmony'),
      bass: createSound(random, mood, 'bass'),
    },
    kit: createKit(random, mood),
    echo: random.pick(hasteIn(metre) > 1 ? [4, 6] : [3, 3, 4, 6]),
    palette: null,
  }
  const { bars } = setting
  // It takes four phrases both to repeat a motif and to vary it.
  const hasRoom = bars >= 7
  // The search below settles on the mildest variants, so a bold one has to be chosen before it.
  const studied =
    hasRoom && random.chance(STUDIES)
      ? { motif: 0, turn: random.pick(BOLD_TURNS), shift: random.whole(-1, 1) }
      : undefined
  const pace = random.pick(mood.paces)

  let best: { piece: Piece; worth: number } | undefined
  for (let attempt = 0; attempt < ATTEMPTS && (best?.worth ?? 0) < 0.9; attempt++) {
    const motifs = createMotifs(random, mood, metre)
    const layOut = (): Piece => {
      const phrases = createPhrases(random, bars, studied)
      return { ...setting, motifs, phrases, order: IN_ORDER, follows: false, progression: [] }
    }
    const unbent = bestOf(LAYOUTS, layOut, (each) => singability(leadOf(each), bars))
    const [bare, written] = [{ ...unbent, follows: true }, leadOf(unbent)]
    if (best && singability(written, bars) < best.worth) continue
    const piece = { ...bare, progression: harmonise(random, bare, written, { pace }) }
    const { repeats, varies } = motifsHeard(piece)
    const isWorked = varies && (repeats || !hasRoom)
    const worth = singability(leadOf(piece), bars) * (isWorked ? 1 : 0.1)
    if (!best || worth > best.worth) best = { piece, worth }
  }
  return beneath(best!.piece, leadOf(best!.piece))
}
