// The measures and niches of a piece of music.
import { deflateRawSync } from 'node:zlib'
import { mean, sum } from '../../evolution/statistics.ts'
import { paceOf, voiceQualities } from '../../phenotype/descriptor/music.ts'
import { notesOf } from '../../phenotype/score/impression.ts'
import { pitchClass } from '../../phenotype/score/keys.ts'
import { intervalsOf } from '../../phenotype/score/line.ts'
import { overlapOf } from '../../phenotype/score/time.ts'
import { MODES, SIXTEENTH, type Note, type Score } from '../../phenotype/score/types.ts'
import type { Measure } from './index.ts'
import type { Axis } from './niches.ts'
import { ramp } from './tones.ts'

const pitched = ({ tracks }: Score): Note[] =>
  tracks.flatMap(({ part, notes }) => (part === 'drums' ? [] : notes))
const countsOf = (values: readonly number[]): number[] =>
  [...Map.groupBy(values, (value) => value).values()].map(({ length }) => length)
const gapsOf = (notes: readonly Note[]): number[] =>
  notes.slice(1).map(({ at }, index) => at - notes[index].at)

/** By interval class, from the semitone to the tritone: fifths and thirds please, and semitones grate. */
const SWEETNESS = [NaN, 0, 0.35, 0.85, 0.8, 1, 0.35]

/** Octaves are left out, or the sweetest piece would be one note. */
function consonance(score: Score): number {
  const notes = pitched(score).sort((a, b) => a.at - b.at)
  let [sweet, all] = [0, 0]
  notes.forEach((note, index) => {
    for (let next = index + 1; notes[next]?.at < note.at + note.length; next++) {
      const interval = pitchClass(notes[next].pitch - note.pitch)
      if (interval === 0) continue
      const together = overlapOf(note, notes[next])
      sweet += together * SWEETNESS[Math.min(interval, 12 - interval)]
      all += together
    }
  })
  return all && sweet / all
}

/** 1 where frequency falls in proportion to rank: a straight line of slope -1 on logarithmic axes. */
function zipfOf(values: readonly number[]): number {
  const ys = countsOf(values)
    .sort((a, b) => b - a)
    .map(Math.log)
  if (ys.length < 3) return 0
  const [x, y] = [ys.map((_, rank) => Math.log(rank + 1)), ys].map((all) =>
    all.map((value) => value - mean(all)),
  )
  const [xx, xy, yy] = [
    [x, x],
    [x, y],
    [y, y],
  ].map(([a, b]) => sum(a.map((value, at) => value * b[at])))
  return yy && ((xy * xy) / (xx * yy)) * Math.exp(-2 * (xy / xx + 1) ** 2)
}

function zipf(score: Score): number {
  const [{ notes }] = score.tracks
  const all = pitched(score).map(({ pitch }) => pitch)
  return mean([notes.map(({ pitch }) => pitch), intervalsOf(notes), gapsOf(notes), all].map(zipfOf))
}

function complexity({ tracks, bars }: Score): number {
  const bytes = tracks.flatMap(({ notes }) =>
    notes.flatMap(({ at, pitch }, index) => [pitch, (at - (notes[index - 1]?.at ?? 0)) / (SIXTEENTH / 2)]),
  )
  const perBar = deflateRawSync(Uint8Array.from(bytes)).length / bars
  return perBar / (perBar + 30)
}

function entropy(score: Score): number {
  const counts = countsOf(score.tracks[0].notes.map(({ pitch }) => pitchClass(pitch)))
  const whole = sum(counts)
  return sum(counts.map((count) => (count / whole) * Math.log(whole / count))) / Math.log(12)
}

export const MUSIC_MEASURES: readonly Measure<Score>[] = [
  {
    id: 'consonance',
    label: 'Consonance',
    about: 'Notes that sound together make sweet intervals.',
    source: 'Huron, “Interval-Class Content in Equally Tempered Pitch-Class Sets”, 1994',
    of: consonance,
  },
  {
    id: 'zipf',
    label: 'Zipf balance',
    about: 'A few notes, intervals and lengths are common and many are rare, as in much loved music.',
    source: 'Manaris and others, “Zipf’s Law, Music Classification, and Aesthetics”, 2005',
    of: zipf,
  },
  {
    id: 'complexity',
    label: 'Complexity',
    about: 'Bars that are hard to compress.',
    source:
      'Cilibrasi, Vitányi and de Wolf, “Algorithmic Clustering of Music Based on String Compression”, 2004',
    of: complexity,
  },
  {
    id: 'entropy',
    label: 'Range of notes',
    about: 'The melody uses many notes, in equal parts.',
    source: 'Youngblood, “Style as Information”, 1958',
    of: entropy,
  },
]

export const MUSIC_AXES: readonly Axis<Score>[] = [
  {
    id: 'energy',
    label: 'Energy',
    ends: ['Calm', 'Busy'],
    of: (score) => ramp(sum(score.tracks.map(({ part }) => paceOf(score, part))), 0.6, 2.5),
  },
  {
    id: 'tone',
    label: 'Tone',
    ends: ['Mellow', 'Bright'],
    of: (score) => ramp(voiceQualities(score, score.tracks[0].part).bright ?? 0.7, 0.42, 0.92),
  },
  {
    id: 'mode',
    label: 'Mode',
    ends: ['Dark', 'Sunny'],
    of: ({ key }) => 1 - MODES.indexOf(key.mode) / (MODES.length - 1),
  },
  {
    id: 'height',
    label: 'Melody',
    ends: ['Low', 'High'],
    of: (score) => ramp(mean(notesOf(score, 'lead').map(({ pitch }) => pitch)), 60, 80),
  },
]
