// Reads a Standard MIDI File into voices: the notes of one channel of one track.
import { parseMidi, type MidiData, type MidiEvent } from 'midi-file'
import { QUARTER, type Metre, type Note } from '../../phenotype/score/types.ts'

export const DRUM_CHANNEL = 9
const MOST_VOICES = 256
const HEADER_BYTES = 14

export interface Voice {
  name: string
  isDrums: boolean
  /** In order of starting. */
  notes: Note[]
}

export interface Marking<Value> {
  at: number
  value: Value
}

export interface Recording {
  voices: Voice[]
  tempos: Marking<number>[]
  metres: Marking<Metre>[]
  signatures: Marking<{ sharps: number; isMinor: boolean }>[]
}

function parse(bytes: Uint8Array): MidiData {
  if (Buffer.from(bytes.subarray(0, 4)).toString('latin1') !== 'MThd')
    throw new Error('it is not a MIDI file')
  if (bytes.length < HEADER_BYTES) throw new Error('it is damaged or cut short (its header is not all there)')
  let midi: MidiData
  try {
    midi = parseMidi(bytes)
  } catch (cause) {
    throw new Error('it is damaged or cut short (not valid MIDI)', { cause })
  }
  const { header, tracks } = midi
  if (header.format > 1) throw new Error(`it is MIDI of type ${header.format}; save it as type 0 or 1`)
  if (tracks.length < header.numTracks || tracks.some((track) => track.at(-1)?.type !== 'endOfTrack'))
    throw new Error('it is damaged or cut short (a track has no end)')
  if (!header.ticksPerBeat) throw new Error('it is timed in film frames; save it timed in beats')
  return midi
}

function voicesOf(events: [number, MidiEvent][], number: number): Voice[] {
  const channels = new Map<number, Note[]>()
  const sounding = new Map<number, Note>()
  let title = ''
  for (const [at, event] of events) {
    if (event.type === 'trackName') title ||= Buffer.from(event.text, 'latin1').toString().trim().slice(0, 40)
    if (event.type !== 'noteOn' && event.type !== 'noteOff') continue
    const { channel, noteNumber: pitch, velocity } = event
    if (pitch > 127) throw new Error('it is damaged (a note is out of range)')
    const held = sounding.get(128 * channel + pitch)
    // Some programs end a repeated note just after they start the next, and that end is the earlier note's.
    if (event.type === 'noteOff' && held?.at === at) continue
    if (held) held.length = Math.max(1, at - held.at)
    sounding.delete(128 * channel + pitch)
    if (event.type === 'noteOff') continue
    const note = { at, pitch, velocity: velocity / 127, length: QUARTER }
    sounding.set(128 * channel + pitch, note)
    if (!channels.has(channel)) channels.set(channel, [])
    channels.get(channel)!.push(note)
  }
  const name = title.replace(/\p{Cc}/gu, ' ') || `Track ${number}`
  return [...channels].map(([channel, notes]) => ({
    name: channels.size > 1 ? `${name}, channel ${channel + 1}` : name,
    isDrums: channel === DRUM_CHANNEL,
    notes,
  }))
}

export function readMidi(bytes: Uint8Array): Recording {
  const { header, tracks } = parse(bytes)
  const timed = tracks.map((track) => {
    let ticks = 0
    return track.map((event): [number, MidiEvent] => [
      Math.round(((ticks += event.deltaTime) * QUARTER) / header.ticksPerBeat!),
      event,
    ])
  })
  const marked = <Value>(read: (event: MidiEvent) => Value | false): Marking<Value>[] =>
    timed
      .flatMap((track) => track.filter(([, event]) => 'meta' in event))
      .flatMap(([at, event]) => {
        const value = read(event)
        return value ? { at, value } : []
      })
      .sort((a, b) => a.at - b.at)
  const voices = timed.flatMap((events, index) => voicesOf(events, index + 1))
  if (voices.length > MOST_VOICES) throw new Error(`it has more than ${MOST_VOICES} tracks with notes`)
  return {
    voices,
    tempos: marked((event) => event.type === 'setTempo' && 60e6 / event.microsecondsPerBeat),
    metres: marked(
      (event): Metre | false => event.type === 'timeSignature' && [event.numerator, event.denominator],
    ),
    signatures: marked(
      (event) => event.type === 'keySignature' && { sharps: event.key, isMinor: event.scale === 1 },
    ),
  }
}
