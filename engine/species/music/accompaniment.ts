// Grows the harmony, the bass and the drums from the chords and their figures.
import { within } from '../../evolution/variation.ts'
import { pitchClass, semitonesOf } from '../../phenotype/score/keys.ts'
import { barTicks, loopTicks, pulsesOf } from '../../phenotype/score/time.ts'
import { SIXTEENTH, type Pitched, type Span } from '../../phenotype/score/types.ts'
import { chordAt, type Harmony } from './chords.ts'
import type { Figure, Piece } from './genome.ts'
import { DRUMS } from './kit.ts'
import { homeOf } from './melody.ts'
import { isStruck, repeated } from './rhythm.ts'

/** A figure's rhythm through the piece. A note that is held into a new chord is struck again. */
function rhythmOf({ groove, gate }: Figure, piece: Piece, chords: readonly Harmony[]): Span[] {
  const struck = repeated(groove, piece.metre, piece.bars)
  const spans = struck.length ? struck : [{ at: 0, length: loopTicks(piece) }]
  return spans.flatMap(({ at, length }) => {
    // A short overhang is cut off instead, since a new note there would blur the groove.
    const end = at + length
    const changes = chords.map((chord) => chord.at).filter((start) => start > at && start < end)
    const starts = [at, ...changes.filter((start) => end - start > 3 * SIXTEENTH)]
    return starts.map((start) => ({
      at: start,
      length: Math.ceil(((changes.find((change) => change > start) ?? end) - start) * gate),
    }))
  })
}

const nearest = (tone: number, pitch: number): number => pitch + pitchClass(tone - pitch + 6) - 6

/** Each inversion of a chord, with its top voice near a pitch. */
function voicingsOf({ tones }: Harmony, top: number, open: boolean): number[][] {
  return tones.map((highest) => {
    const peak = nearest(highest, top)
    const close = tones.map((tone) => peak - pitchClass(peak - tone)).sort((a, b) => a - b)
    const dropped = close.at(-2)! - 12
    return open && dropped >= 48 ? [dropped, ...close.toSpliced(-2, 1)] : close
  })
}

/** Each chord takes the voicing that moves the voices least, stays near its register, and rubs least. */
function voicesOf(chords: readonly Harmony[], top: number, open: boolean): Map<Harmony, number[]> {
  const voiced = new Map<Harmony, number[]>()
  let before: number[] = []
  // The second time round starts from where the loop ends.
  for (const chord of [...chords, ...chords]) {
    const costOf = (voices: number[]): number =>
      voices.reduce((sum, pitch, at) => {
        const move = before.length && Math.min(...before.map((other) => Math.abs(other - pitch)))
        const gap = pitch - voices[at - 1]
        return sum + move + (gap === 1 ? 5 : gap < 4 && pitch < 55 ? 3 : 0)
      }, 0) +
      0.5 * Math.abs(voices.at(-1)! - (before.at(-1) ?? top)) +
      0.6 * Math.abs(voices.at(-1)! - top)
    before = voicingsOf(chord, top, open).reduce((a, b) => (costOf(b) < costOf(a) ? b : a))
    voiced.set(chord, before)
  }
  return voiced
}

/** The register that keeps the harmony just beneath most of a melody. */
export function beneath(piece: Piece, lead: readonly Pitched[]): Piece {
  const low = lead.map(({ pitch }) => pitch).sort((a, b) => a - b)[Math.floor(lead.length / 5)]
  return { ...piece, harmony: { ...piece.harmony, register: within(low - 3 - homeOf(piece.key), -12, 24) } }
}

export function harmonyOf(piece: Piece, chords: readonly Harmony[]): Pitched[] {
  const { tones, open, register } = piece.harmony
  const top = homeOf(piece.key) + register - (Math.max(...tones) > 3 ? 3 : 0)
  const voiced = voicesOf(chords, within(top, 60, 70), open)
  const phrase = 2 * barTicks(piece.metre)
  const spans = rhythmOf(piece.harmony, piece, chords)
  let turn = 0
  return spans.flatMap((span, index) => {
    const voices = voiced.get(chordAt(chords, span.at))!
    if (tones.length === 0) return voices.map((pitch) => ({ ...span, pitch }))
    // A pattern starts afresh with each phrase, and until then may run across the bar line.
    if (Math.floor(span.at / phrase) > Math.floor(spans[index - 1]?.at / phrase)) turn = 0
    const tone = tones[turn++ % tones.length]
    return { ...span, pitch: voices[tone % voices.length] + 12 * Math.floor(tone / voices.length) }
  })
}

const [LOWEST_BASS, HIGHEST_BASS] = [33, 46]

/** Its tones are the root, the fifth, the octave, the third, a step toward the next chord, and the fifth below. */
export function bassOf(piece: Piece, chords: readonly Harmony[]): Pitched[] {
  const { tones, inverts } = piece.bass
  const roots = new Map<Harmony, number>()
  let last = 40
  for (const chord of chords) {
    const place = (tone: number): number => {
      const pitch = nearest(tone, last)
      return pitch < LOWEST_BASS ? pitch + 12 : pitch > HIGHEST_BASS ? pitch - 12 : pitch
    }
    const [root, third] = chord.tones.map(place)
    const smooths = inverts && chord.at % (2 * barTicks(piece.metre)) > 0 && chord !== chords.at(-1)
    last = smooths && Math.abs(root - last) > 2 && [1, 2].includes(Math.abs(third - last)) ? third : root
    roots.set(chord, last)
  }
  const scale = [0, 1, 2, 3, 4, 5, 6].map((step) =>
    pitchClass(piece.key.tonic + semitonesOf(piece.key.mode, step)),
  )
  const spans = rhythmOf(piece.bass, piece, chords)
  let turn = 0
  return spans.map((span, index) => {
    const chord = chordAt(chords, span.at)
    const root = roots.get(chord)!
    const isNew = index === 0 || spans[index - 1].at < chord.at
    if (isNew) turn = 0
    const tone = tones[turn++ % tones.length]
    const above = (member: number): number => root + pitchClass(chord.tones[member] - root)
    const following = chordAt(chords, spans[(index + 1) % spans.length].at)
    const goal = roots.get(following)!
    const approach =
      following === chord
        ? above(2)
        : [goal - 1, goal + 2, goal - 2].find((pitch) => scale.includes(pitchClass(pitch)))
    const below = above(2) - (above(2) - 12 >= LOWEST_BASS - 3 ? 12 : 0)
    const pitch = [root, above(2), root + 12, above(1), approach, below][isNew ? 0 : tone] ?? root
    return { ...span, pitch }
  })
}

/** With fills, the last pulse of every eighth bar, and of the piece, is a roll. */
export function drumsOf({ drums: { lanes, fills }, metre, bars }: Piece): Pitched[] {
  const hits = new Map<number, Pitched>()
  const hit = (at: number, pitch: number): unknown =>
    hits.set(at * 128 + pitch, { at, length: SIXTEENTH, pitch })
  for (const { drum, groove } of lanes) {
    const spans = repeated(groove.some(isStruck) ? groove : groove.with(0, 'one'), metre, bars)
    for (const { at } of spans) hit(at, DRUMS[drum].pitch)
  }
  const pulse = pulsesOf(metre).at(-1)!
  const roller =
    lanes.find(({ drum }) => ['snare', 'clap', 'rim', 'high tom'].includes(drum))?.drum ?? 'high tom'
  for (const bar of fills ? [Math.min(7, bars - 1), bars - 1] : []) {
    for (let within = 0; within < pulse.length; within += SIXTEENTH)
      if (within !== SIXTEENTH) hit(bar * barTicks(metre) + pulse.at + within, DRUMS[roller].pitch)
  }
  return [...hits.values()]
}
