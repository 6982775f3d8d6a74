// The cheap descriptor of a piece: what one hearing tells. The nursery finds near-duplicates and varied sets with it.
import { pitchClass } from './keys.ts'
import { singability } from './line.ts'
import { loopTicks, overlapOf } from './time.ts'
import { PARTS, type Chord, type Instrument, type Part, type Pitched, type Score } from './types.ts'

interface PartHeard {
  /** Each note's start, and its start and place in the key together. */
  onsets: Set<number>
  notes: Set<number>
  /** How it is played and how it sounds, scaled so that 1 is a plain difference. */
  manner: number[]
}

export interface Impression {
  mood: string
  metre: string
  tempo: number
  tonic: number
  parts: Partial<Record<Part, PartHeard>>
  singability: number
  consonance: number
}

/** The harmonic at the spectrum's centre, once the filter has settled. */
export function brightnessOf(instrument: Instrument): number {
  if ('kit' in instrument)
    return Math.max(...Object.values(instrument.kit).map(({ noise }) => noise.hz)) / 2500
  const { partials, cutoff, sweep } = instrument.patch
  const heard = partials.map(
    (level, at) => level / Math.hypot(1, ((at + 1) / cutoff / 2 ** (sweep / 3)) ** 2),
  )
  return (
    heard.reduce((sum, level, at) => sum + level * (at + 1), 0) / heard.reduce((sum, level) => sum + level)
  )
}

function timbreOf(instrument: Instrument): number[] {
  if ('kit' in instrument) {
    const drums = Object.values(instrument.kit)
    return [
      2 * Math.log2(brightnessOf(instrument)),
      2 * Math.log2(Math.min(...drums.map(({ tone }) => tone.hz))),
      1.5 * Math.log2(Math.max(...drums.map(({ tone }) => tone.decay))),
    ]
  }
  const {
    partials,
    attack,
    decay,
    sustain,
    release,
    chime,
    chimeRatio,
    chorus,
    vibrato,
    breath,
    resonance,
    sweep,
  } = instrument.patch
  return [
    1.2 * Math.log2(brightnessOf(instrument)),
    (1.5 * partials[1]) / (partials[1] + partials[2]),
    Math.log2(attack + 0.01) / 2.5,
    (Math.log2(decay) * (1 - sustain)) / 2,
    1.5 * Math.sqrt(sustain),
    Math.log2(release) / 4,
    chime * Math.log2(chimeRatio),
    chorus / 20,
    vibrato / 30,
    2 * breath,
    resonance / 12,
    sweep / 4,
  ]
}

/** The share of a line's time that it spends on notes of the chord. */
export function consonanceOf(notes: readonly Pitched[], chords: readonly Chord[]): number {
  let [agreeing, all] = [0, 0]
  for (const note of notes) {
    all += note.length
    for (const chord of chords)
      if (chord.tones.includes(pitchClass(note.pitch))) agreeing += overlapOf(note, chord)
  }
  return all ? agreeing / all : 1
}

export const notesOf = ({ tracks }: Score, part: Part): Score['tracks'][number]['notes'] =>
  tracks.find((track) => track.part === part)?.notes ?? []

export function impressionOf(score: Score): Impression {
  const { mood, metre, tempo, key, tracks, chords } = score
  const parts = tracks.map(({ part, notes, instrument, reverb, echo }): [Part, PartHeard] => {
    const above = part === 'drums' ? 0 : key.tonic
    const filled = notes.reduce((sum, { length }) => sum + length, 0) / loopTicks(score)
    return [
      part,
      {
        onsets: new Set(notes.map(({ at }) => at)),
        notes: new Set(notes.map(({ at, pitch }) => at * 12 + pitchClass(pitch - above))),
        manner: [...timbreOf(instrument), 1.5 * reverb, 2.5 * echo, Math.log2(filled)],
      },
    ]
  })
  const lead = notesOf(score, 'lead')
  return {
    mood,
    metre: metre.join('/'),
    tempo,
    tonic: key.tonic,
    parts: Object.fromEntries(parts),
    singability: lead.length ? singability(lead, score.bars) : 1,
    consonance: consonanceOf(lead, chords),
  }
}

export const gapBetween = (a: readonly number[], b: readonly number[]): number =>
  Math.hypot(...a.map((value, at) => value - b[at]))

const unshared = (a: Set<number>, b: Set<number>): number =>
  1 - (2 * a.intersection(b).size) / (a.size + b.size)

const PROMINENCE: Record<Part, number> = { lead: 0.45, harmony: 0.25, bass: 0.14, drums: 0.16 }

/** How unlike two pieces sound: 0 for the same, and about 1 for strangers. */
export function contrastBetween(a: Impression, b: Impression): number {
  let [sum, whole] = [0, 0]
  for (const part of PARTS) {
    const [one, other] = [a.parts[part], b.parts[part]]
    if (!one && !other) continue
    whole += PROMINENCE[part]
    const apart =
      one && other
        ? 0.45 * unshared(one.notes, other.notes) ** 0.7 +
          0.2 * unshared(one.onsets, other.onsets) +
          0.35 * Math.tanh(gapBetween(one.manner, other.manner) / 2)
        : 1
    sum += PROMINENCE[part] * apart
  }
  return sum / whole + 0.3 * Math.abs(Math.log2(a.tempo / b.tempo)) + (a.tonic === b.tonic ? 0 : 0.05)
}
