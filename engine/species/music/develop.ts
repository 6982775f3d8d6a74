// Grows a genome into a score.
import { within } from '../../evolution/variation.ts'
import { pitchClass } from '../../phenotype/score/keys.ts'
import { balanced } from '../../phenotype/score/loudness.ts'
import { barTicks, loopTicks, stressIn } from '../../phenotype/score/time.ts'
import {
  MODES,
  PARTS,
  SIXTEENTH,
  type Note,
  type Part,
  type Pitched,
  type Score,
  type Span,
  type Track,
} from '../../phenotype/score/types.ts'
import { toHex } from '../common/palette.ts'
import { bassOf, drumsOf, harmonyOf } from './accompaniment.ts'
import { chordsOf } from './chords.ts'
import type { MoodName, Piece } from './genome.ts'
import { kitOf } from './kit.ts'
import { leadOf } from './melody.ts'
import { swinger } from './rhythm.ts'
import { instrumentOf } from './sounds.ts'

/** Each part's usual level in decibels, how far it may pan, its width, and its most reverb and echo. */
const DESK: Record<Part, { level: number; pan: number; width: number; reverb: number; echo: number }> = {
  lead: { level: 0, pan: 0.3, width: 0, reverb: 0.8, echo: 0.5 },
  harmony: { level: -4, pan: 0.3, width: 0.45, reverb: 0.9, echo: 0.45 },
  bass: { level: -4.5, pan: 0, width: 0, reverb: 0.15, echo: 0 },
  drums: { level: -6, pan: 0.1, width: 0.12, reverb: 0.4, echo: 0.15 },
}

/** Swings the notes, and turns the loop so that it starts at the pickup. */
function placer(piece: Piece): <Timed extends Span>(spans: readonly Timed[]) => Timed[] {
  const [swung, end] = [swinger(piece.metre, piece.swing), loopTicks(piece)]
  return (spans) =>
    spans
      .map((span) => {
        const start = swung(span.at)
        const at = (start + piece.pickup) % end
        return { ...span, at, length: within(swung(span.at + span.length) - start, 1, end - at) }
      })
      .sort((a, b) => a.at - b.at)
}

/** Strong beats and high notes are played harder, and every four bars rise and fall. */
function performed(notes: readonly Pitched[], part: Part, { metre, dynamics }: Piece): Note[] {
  const [stress, bar] = [stressIn(metre), barTicks(metre)]
  const middle = notes.reduce((sum, { pitch }) => sum + pitch, 0) / notes.length
  return notes.map((note) => {
    const accent = (stress(note.at) - 0.5) * (0.06 + 0.22 * dynamics.accent) * (part === 'drums' ? 1.5 : 1)
    const swell = 0.2 * dynamics.swell * (Math.sin(Math.PI * ((note.at / (4 * bar)) % 1) ** 1.3) - 0.6)
    const height = part === 'lead' ? 0.006 * (note.pitch - middle) : 0
    const unevenness = (0.05 * ((note.at * 7 + note.pitch * 13) % 17)) / 17
    return {
      ...note,
      velocity: Math.round(127 * within(0.72 + accent + swell + height + unevenness, 0.3, 1)) / 127,
    }
  })
}

const HUES: Record<MoodName, [ground: number, harmony: number, bass: number, lead: number]> = {
  ambient: [235, 215, 275, 170],
  minimalist: [270, 250, 25, 95],
  dance: [310, 345, 290, 195],
  folk: [155, 140, 60, 95],
  chorale: [30, 50, 15, 85],
  lounge: [205, 185, 40, 65],
}

/** The mood sets the colours, the key tints them and a darker mode darkens them. */
function coloursOf({ mood, key, palette }: Piece): Score['colours'] {
  if (palette) {
    const at = (share: number): string => palette[Math.ceil(share * (palette.length - 1))]
    return { ground: at(0), bass: at(0.25), harmony: at(0.5), drums: at(0.75), lead: at(1) }
  }
  const [ground, harmony, bass, lead] = HUES[mood]
  const tint = 22 * Math.sin((Math.PI * pitchClass(7 * key.tonic)) / 6)
  const colour = (light: number, chroma: number, hue: number): string =>
    toHex({ light, chroma, hue: hue + tint })
  return {
    ground: colour(0.285 - 0.016 * MODES.indexOf(key.mode), 0.045, ground),
    harmony: colour(0.72, 0.13, harmony),
    bass: colour(0.68, 0.15, bass),
    drums: colour(0.82, 0.04, ground),
    lead: colour(0.94, 0.1, lead),
  }
}

export function develop(piece: Piece): Score {
  const { mood, tempo, metre, bars, key, pickup } = piece
  const chords = chordsOf(piece)
  const place = placer(piece)
  const grow: Record<Part, () => Pitched[]> = {
    lead: () =>
      leadOf(piece, chords).map((note) => ({ ...note, length: Math.ceil(note.length * piece.legato) })),
    harmony: () => harmonyOf(piece, chords),
    bass: () => bassOf(piece, chords),
    drums: () => drumsOf(piece),
  }
  const tracks = PARTS.filter((part) => piece.parts.includes(part)).map((part): Track => {
    const { level, pan, reverb, echo } = part === 'drums' ? piece.kit : piece.sounds[part]
    const desk = DESK[part]
    return {
      part,
      notes: place(performed(grow[part](), part, piece)),
      instrument: part === 'drums' ? kitOf(piece.kit) : instrumentOf(piece.sounds[part]),
      gain: 10 ** ((desk.level + 8 * (level - 0.5)) / 20),
      pan: desk.pan * (2 * pan - 1),
      width: desk.width,
      reverb: desk.reverb * reverb,
      echo: echo < 0.1 ? 0 : desk.echo * echo,
    }
  })
  return {
    kind: 'score',
    mood,
    tempo,
    metre,
    bars,
    key,
    pickup,
    chords: place(chords.map(({ at, length, tones }) => ({ at, length, tones }))),
    tracks: balanced(tracks, piece),
    echo: piece.echo * SIXTEENTH,
    colours: coloursOf(piece),
  }
}
