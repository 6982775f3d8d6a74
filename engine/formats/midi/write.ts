// Writes a piece as a type 1 Standard MIDI File, with a track for each part.
import { writeMidi as encode, type MidiEvent } from 'midi-file'
import { isMinor, sharpsOf } from '../../phenotype/score/keys.ts'
import { loopTicks, pulsesOf } from '../../phenotype/score/time.ts'
import { PARTS, QUARTER, type Part, type Score, type Track } from '../../phenotype/score/types.ts'
import type { Label } from '../label.ts'
import { DRUM_CHANNEL } from './read.ts'

type Event = MidiEvent extends infer Each ? (Each extends MidiEvent ? Omit<Each, 'deltaTime'> : never) : never
type Timed = [at: number, event: Event]

const [VOLUME, PAN] = [7, 10]
/** At equal volumes, a General MIDI player's chords would drown the melody. */
const VOLUMES: Record<Part, number> = { lead: 112, harmony: 74, bass: 96, drums: 90 }

/** The library writes one byte for each character. */
const words = (type: 'trackName' | 'copyrightNotice' | 'text', text: string): Timed => [
  0,
  { type, text: Buffer.from(text).toString('latin1') },
]

/** Begins the text event that holds the work's mark, as JSON. */
export const MARK = 'cultivar:'

function conductor({ tempo, metre, key, pickup }: Score, { title, artist, id, recipe }: Label): Timed[] {
  const [numerator, denominator] = metre
  const metronome = (24 * pulsesOf(metre)[0].length) / QUARTER
  const signature: Event = { type: 'timeSignature', numerator, denominator, metronome, thirtyseconds: 8 }
  return [
    words('trackName', title),
    ...(artist ? [words('copyrightNotice', artist)] : []),
    ...(id ? [words('text', MARK + JSON.stringify({ id, recipe }))] : []),
    [0, { type: 'setTempo', microsecondsPerBeat: Math.round(60e6 / tempo) }],
    [0, { type: 'keySignature', key: sharpsOf(key), scale: Number(isMinor(key)) }],
    // Saying it again after a pickup starts the first full bar there.
    ...[...new Set([0, pickup])].map((at): Timed => [at, signature]),
  ]
}

function played({ part, notes, instrument, pan }: Track, starts: number[]): Timed[] {
  const channel = part === 'drums' ? DRUM_CHANNEL : PARTS.indexOf(part)
  const events = starts.flatMap((start) =>
    notes.flatMap(({ at, length, pitch: noteNumber, velocity }): Timed[] => [
      [start + at, { type: 'noteOn', channel, noteNumber, velocity: Math.round(127 * velocity) }],
      [start + at + length, { type: 'noteOff', channel, noteNumber, velocity: 0 }],
    ]),
  )
  return [
    words('trackName', part[0].toUpperCase() + part.slice(1)),
    [0, { type: 'programChange', channel, programNumber: 'program' in instrument ? instrument.program : 0 }],
    [0, { type: 'controller', channel, controllerType: VOLUME, value: VOLUMES[part] }],
    [0, { type: 'controller', channel, controllerType: PAN, value: Math.round(64 + 63 * pan) }],
    ...events.sort(
      ([a, first], [b, second]) =>
        a - b || Number(first.type === 'noteOn') - Number(second.type === 'noteOn'),
    ),
  ]
}

export function writeMidi(
  score: Score,
  title: string,
  repeats = 1,
  label?: Omit<Label, 'title'>,
): Uint8Array {
  const starts = Array.from({ length: repeats }, (_, pass) => pass * loopTicks(score))
  const end: Timed = [repeats * loopTicks(score), { type: 'endOfTrack' }]
  const tracks = [
    conductor(score, { ...label, title }),
    ...score.tracks.map((track) => played(track, starts)),
  ].map((events) =>
    [...events, end].map(([at, event], index) => ({
      ...event,
      deltaTime: at - (events[index - 1]?.[0] ?? 0),
    })),
  )
  return Uint8Array.from(
    encode({ header: { format: 1, numTracks: tracks.length, ticksPerBeat: QUARTER }, tracks }),
  )
}
