// What each tradition tends to do. Founders are drawn from these, and so is new material for children.
import type { Metre, Mode } from '../../phenotype/score/types.ts'
import type { Figure, Lane, MoodName, Quality } from './genome.ts'
import type { DrumName } from './kit.ts'
import { cells, type Cell } from './rhythm.ts'
import type { InstrumentName } from './sounds.ts'

type Range = [low: number, high: number]

/** In each list, what is named twice is twice as likely. */
export interface Mood {
  tempo: Range
  metres: Metre[]
  modes: Mode[]
  swings: number[]
  /** The melody's rhythm, how often a motif ends on a long note, and how often the piece closes on its tonic. */
  cells: readonly Cell[]
  breathes: number
  closes: number
  legato: Range
  /** Half bars to a chord. */
  paces: number[]
  qualities: Quality[]
  harmony: Figure[]
  bass: Figure[]
  drums: Lane[][]
  drummed: number
  instruments: Record<'lead' | 'harmony' | 'bass', InstrumentName[]>
  reverb: Range
  echo: Range
}

const metres = (text: string): Metre[] => text.split(' ').map((each) => each.split('/').map(Number) as never)
const figure = (groove: string, gate: number, ...tones: number[]): Figure => ({
  groove: cells(groove),
  gate,
  tones,
})
const kit = (lanes: Partial<Record<DrumName, string>>): Lane[] =>
  Object.entries(lanes).map(([drum, groove]) => ({ drum: drum as DrumName, groove: cells(groove) }))

const HELD = 'hold hold hold hold'
const EIGHTHS = 'run run run run'
const SIXTEENTHS = 'all all all all'
const PULSES = 'one one one one'
const OFFBEATS = 'off off off off'
const BACKBEAT = 'rest one rest one'
const HALVES = 'one hold one hold'

export const MOODS: Record<MoodName, Mood> = {
  ambient: {
    tempo: [62, 84],
    metres: metres('4/4 4/4 3/4 6/8 5/4'),
    modes: ['lydian', 'lydian', 'major', 'dorian', 'minor'],
    swings: [0],
    cells: cells('one one one hold hold two two lift'),
    breathes: 1,
    closes: 0.3,
    legato: [0.95, 1],
    paces: [2, 4],
    qualities: ['ninth', 'ninth', 'seventh', 'seventh', 'sus2'],
    harmony: [figure(HELD, 1), figure(HELD, 1), figure('run run one hold', 1, 0, 1, 2, 3, 4)],
    bass: [figure(HELD, 1, 0), figure('one hold hold lift', 1, 0, 1)],
    drums: [kit({ 'low tom': 'one rest rest rest', shaker: OFFBEATS })],
    drummed: 0.12,
    instruments: {
      lead: ['bells', 'music box', 'electric piano', 'piano', 'flute', 'vibraphone', 'harp'],
      harmony: ['warm pad', 'warm pad', 'glass', 'strings', 'choir'],
      bass: ['round bass'],
    },
    reverb: [0.7, 1],
    echo: [0.4, 0.9],
  },
  minimalist: {
    tempo: [100, 138],
    metres: metres('4/4 3/4 6/8 7/8 7/8 5/8 5/4'),
    modes: ['dorian', 'minor', 'major', 'lydian', 'mixolydian'],
    swings: [0],
    cells: cells('run run run run one one off'),
    breathes: 0.3,
    closes: 0.1,
    legato: [0.7, 1],
    paces: [2, 4],
    qualities: ['triad', 'triad', 'ninth', 'seventh'],
    harmony: [
      figure(SIXTEENTHS, 0.9, 0, 1, 2, 3, 2, 1),
      figure(SIXTEENTHS, 0.9, 0, 2, 1, 3, 2),
      figure(EIGHTHS, 1, 0, 2, 3),
      figure(EIGHTHS, 0.55),
    ],
    bass: [figure(HELD, 1, 0), figure(EIGHTHS, 0.6, 0, 1), figure(HALVES, 0.95, 0, 2)],
    drums: [kit({ rim: 'dotted lift one off', shaker: EIGHTHS, 'low tom': 'one rest rest rest' })],
    drummed: 0.3,
    instruments: {
      lead: ['marimba', 'vibraphone', 'clarinet', 'piano', 'music box', 'oboe'],
      harmony: ['marimba', 'marimba', 'piano', 'harp', 'organ'],
      bass: ['piano', 'clarinet', 'round bass'],
    },
    reverb: [0.3, 0.55],
    echo: [0, 0.35],
  },
  dance: {
    tempo: [112, 130],
    metres: metres('4/4'),
    modes: ['minor', 'minor', 'dorian', 'major', 'mixolydian', 'phrygian'],
    swings: [0],
    cells: cells('dotted dotted two two off off one lift gallop'),
    breathes: 0.4,
    closes: 0.1,
    legato: [0.55, 0.85],
    paces: [2],
    qualities: ['triad', 'triad', 'seventh', 'seventh', 'ninth'],
    harmony: [
      figure(OFFBEATS, 0.4),
      figure('dotted lift rest two', 0.55),
      figure('dotted lift late lift', 0.5),
      figure(SIXTEENTHS, 0.6, 0, 2, 3),
      figure(HELD, 1),
    ],
    bass: [
      figure(OFFBEATS, 0.45, 0),
      figure(EIGHTHS, 0.65, 0, 2),
      figure('dotted lift dotted two', 0.7, 0, 0, 0, 2),
    ],
    drums: [
      kit({ kick: PULSES, clap: BACKBEAT, 'open hat': OFFBEATS, shaker: SIXTEENTHS }),
      kit({ kick: PULSES, snare: BACKBEAT, hat: 'gallop gallop gallop gallop' }),
      kit({ kick: 'dotted rest lift rest', snare: BACKBEAT, hat: EIGHTHS, rim: 'rest late rest late' }),
    ],
    drummed: 1,
    instruments: {
      lead: ['saw synth', 'saw synth', 'square synth', 'square synth', 'marimba', 'bells'],
      harmony: ['saw synth', 'piano', 'organ', 'electric piano'],
      bass: ['acid bass', 'acid bass', 'round bass', 'square synth'],
    },
    reverb: [0.25, 0.5],
    echo: [0.3, 0.7],
  },
  folk: {
    tempo: [104, 150],
    metres: metres('6/8 6/8 4/4 3/4 3/4 9/8 7/8'),
    modes: ['major', 'major', 'dorian', 'mixolydian', 'minor'],
    swings: [0, 0, 0.5],
    cells: cells('run run run run two one one dotted'),
    breathes: 0.7,
    closes: 1,
    legato: [0.85, 1],
    paces: [1, 2, 2],
    qualities: ['triad'],
    harmony: [figure(BACKBEAT, 0.7), figure(EIGHTHS, 1, 0, 1, 2, 3, 2, 1), figure('one two one two', 0.85)],
    bass: [figure('one rest one rest', 0.95, 0, 5), figure(HALVES, 0.9, 0, 1)],
    drums: [
      kit({ 'low tom': HALVES, 'high tom': 'off two off run' }),
      kit({ kick: HALVES, rim: BACKBEAT, shaker: EIGHTHS }),
    ],
    drummed: 0.55,
    instruments: {
      lead: ['fiddle', 'flute', 'accordion', 'harp', 'guitar', 'oboe'],
      harmony: ['guitar', 'guitar', 'harp', 'accordion', 'piano'],
      bass: ['plucked bass'],
    },
    reverb: [0.25, 0.45],
    echo: [0, 0],
  },
  chorale: {
    tempo: [68, 92],
    metres: metres('4/4 4/4 3/4'),
    modes: ['major', 'major', 'minor', 'dorian'],
    swings: [0],
    cells: cells('one one one one one two'),
    breathes: 1,
    closes: 1,
    legato: [0.95, 1],
    paces: [1],
    qualities: ['triad'],
    harmony: [figure(HALVES, 0.98), figure(HELD, 1), figure(PULSES, 0.95)],
    bass: [figure(HALVES, 0.98, 0, 3), figure(PULSES, 0.95, 0, 4, 3, 4)],
    drums: [kit({ 'low tom': 'one rest rest lift' })],
    drummed: 0,
    instruments: {
      lead: ['organ', 'choir', 'horn', 'oboe', 'flute', 'fiddle'],
      harmony: ['organ', 'choir', 'strings', 'horn'],
      bass: ['organ', 'horn', 'round bass'],
    },
    reverb: [0.6, 0.9],
    echo: [0, 0],
  },
  lounge: {
    tempo: [84, 126],
    metres: metres('4/4 4/4 4/4 3/4 5/4'),
    modes: ['major', 'major', 'dorian', 'minor'],
    swings: [0.6, 0.8, 1],
    cells: cells('two two two one off lift hold'),
    breathes: 0.9,
    closes: 0.6,
    legato: [0.8, 1],
    paces: [2, 2, 1],
    qualities: ['seventh'],
    harmony: [figure('one lift hold rest', 0.75), figure('one hold lift hold', 0.9), figure(PULSES, 0.55)],
    bass: [figure(PULSES, 0.92, 0, 3, 1, 4), figure('one lift one hold', 0.9, 0, 0, 1)],
    drums: [
      kit({ ride: 'one two one two', hat: BACKBEAT, kick: 'one rest rest lift' }),
      kit({ kick: 'one rest lift rest', rim: BACKBEAT, hat: EIGHTHS }),
    ],
    drummed: 0.95,
    instruments: {
      lead: ['vibraphone', 'clarinet', 'guitar', 'horn', 'piano', 'flute'],
      harmony: ['electric piano', 'electric piano', 'piano', 'guitar'],
      bass: ['plucked bass'],
    },
    reverb: [0.3, 0.5],
    echo: [0, 0.15],
  },
}
