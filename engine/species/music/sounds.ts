// The synthesiser's genes. Each runs from 0 to 1, and familiar instruments are points among them.
import * as v from 'valibot'
import type { Random } from '../../evolution/random.ts'
import { nudge } from '../../evolution/variation.ts'
import { between } from '../../phenotype/schemas.ts'
import { gapBetween } from '../../phenotype/score/impression.ts'
import type { Instrument, Patch } from '../../phenotype/score/types.ts'

const PLAIN = {
  bright: 0.3,
  hollow: 0,
  nasal: 0,
  drawbars: 0,
  chime: 0,
  ratio: 0.5,
  chorus: 0,
  vibrato: 0,
  breath: 0,
  attack: 0,
  decay: 0.5,
  sustain: 0,
  release: 0.4,
  cutoff: 0.5,
  sweep: 0.4,
  resonance: 0,
}

export type Timbre = typeof PLAIN
export const TIMBRE_GENES = Object.keys(PLAIN) as (keyof Timbre)[]

/** A part's place in the mix. */
export interface Effects {
  level: number
  pan: number
  reverb: number
  echo: number
}
export const EFFECT_GENES = ['level', 'pan', 'reverb', 'echo'] as const

export type Sound = Timbre & Effects

export function sharesSchema<Gene extends string>(
  genes: readonly Gene[],
): v.GenericSchema<unknown, Record<Gene, number>> {
  return v.object(Object.fromEntries(genes.map((gene) => [gene, between(0, 1)]))) as never
}

export const soundSchema = sharesSchema([...TIMBRE_GENES, ...EFFECT_GENES])

/** A General MIDI program, then the genes that differ from the plain sound. */
const like = (program: number, genes: Partial<Timbre>): { program: number; timbre: Timbre } => ({
  program,
  timbre: { ...PLAIN, ...genes },
})

// prettier-ignore
const INSTRUMENTS = {
  piano: like(0, { bright: 0.62, nasal: 0.2, chorus: 0.16, decay: 0.72, cutoff: 0.33, sweep: 0.72, release: 0.42 }),
  'electric piano': like(4, { bright: 0.36, chime: 0.3, ratio: 0.95, decay: 0.78, cutoff: 0.25, sweep: 0.75 }),
  'music box': like(10, { bright: 0, chime: 0.6, ratio: 0.75, decay: 0.58, release: 0.85 }),
  vibraphone: like(11, { bright: 0.02, chime: 0.5, ratio: 0.5, chorus: 0.45, decay: 0.8, release: 0.66 }),
  marimba: like(12, { bright: 0.03, chime: 0.72, ratio: 0.5, decay: 0.27, release: 0.62 }),
  bells: like(14, { bright: 0.2, drawbars: 0.5, chime: 0.6, ratio: 0.25, decay: 0.8, release: 0.95 }),
  organ: like(19, { bright: 0.62, drawbars: 1, chorus: 0.2, attack: 0.36, sustain: 1, cutoff: 0.85, release: 0.33 }),
  accordion: like(21, { bright: 0.85, nasal: 0.4, chorus: 0.7, attack: 0.42, sustain: 0.9, cutoff: 0.68, release: 0.2 }),
  guitar: like(24, { bright: 0.76, hollow: 0.2, decay: 0.56, cutoff: 0.3, sweep: 0.86, release: 0.5 }),
  'plucked bass': like(32, { bright: 0.6, decay: 0.55, sustain: 0.15, cutoff: 0.2, sweep: 0.72, release: 0.22 }),
  'round bass': like(38, { bright: 0.36, attack: 0.2, sustain: 0.85, cutoff: 0.28, release: 0.22 }),
  'acid bass': like(39, { bright: 0.95, decay: 0.3, sustain: 0.55, cutoff: 0.25, sweep: 0.85, resonance: 0.6, release: 0.1 }),
  fiddle: like(40, { bright: 0.88, nasal: 0.25, vibrato: 0.65, breath: 0.2, attack: 0.5, sustain: 0.85, cutoff: 0.62, release: 0.3 }),
  harp: like(46, { bright: 0.42, decay: 0.62, cutoff: 0.22, sweep: 0.8, release: 0.85 }),
  strings: like(48, { bright: 0.9, chorus: 0.62, vibrato: 0.35, attack: 0.78, sustain: 0.95, cutoff: 0.74, sweep: 0.28, release: 0.68 }),
  choir: like(52, { bright: 0.6, nasal: 0.7, chorus: 0.5, vibrato: 0.55, breath: 0.35, attack: 0.68, sustain: 0.95, cutoff: 0.6, release: 0.56 }),
  horn: like(60, { bright: 0.72, vibrato: 0.2, attack: 0.48, decay: 0.3, sustain: 0.85, cutoff: 0.48, sweep: 0, release: 0.3 }),
  oboe: like(68, { bright: 0.55, nasal: 1, vibrato: 0.45, attack: 0.38, sustain: 0.88, cutoff: 0.55, release: 0.2 }),
  clarinet: like(71, { bright: 0.68, hollow: 0.95, breath: 0.2, attack: 0.42, sustain: 0.9, cutoff: 0.48, release: 0.22 }),
  flute: like(73, { bright: 0.2, vibrato: 0.58, breath: 0.6, attack: 0.48, sustain: 0.88, cutoff: 0.55, release: 0.28 }),
  'square synth': like(80, { bright: 0.92, hollow: 1, decay: 0.32, sustain: 0.45, cutoff: 0.45, sweep: 0.72, resonance: 0.3, release: 0.25 }),
  'saw synth': like(81, { bright: 0.95, chorus: 0.8, decay: 0.36, sustain: 0.4, cutoff: 0.45, sweep: 0.8, resonance: 0.4 }),
  'warm pad': like(89, { bright: 0.82, chorus: 0.55, attack: 0.95, sustain: 1, cutoff: 0.55, sweep: 0.15, resonance: 0.2, release: 0.9 }),
  glass: like(92, { bright: 0.22, hollow: 0.7, chime: 0.35, ratio: 0.08, chorus: 0.35, attack: 0.72, decay: 0.85, sustain: 0.6, release: 0.9 }),
}
export type InstrumentName = keyof typeof INSTRUMENTS

/** Genes that are off stay off, so that an instrument keeps its character. */
export function timbreLike(random: Random, name: InstrumentName): Timbre {
  const { timbre } = INSTRUMENTS[name]
  const genes = TIMBRE_GENES.map((gene) => [gene, timbre[gene] && nudge(random, timbre[gene], 0.05, 0, 1)])
  return Object.fromEntries(genes)
}

export const scaled = (share: number, low: number, high: number): number => low * (high / low) ** share

const HARMONICS = 28
const DRAWBARS = [1, 2, 3, 4, 6, 8]
/** Overtones of bells, bars and tines. */
const RATIOS = [2, 2.76, 4, 4, 5.95, 7]

function patchOf(genes: Timbre): Patch {
  const levels = Array.from({ length: HARMONICS }, (_, at) => {
    const harmonic = at + 1
    const formant = 1 + 3.5 * genes.nasal * Math.exp(-(((harmonic - 3.3) / 1.4) ** 2))
    const stops = DRAWBARS.includes(harmonic) ? harmonic ** (0.8 * genes.drawbars) : 1 - 0.9 * genes.drawbars
    const evens = harmonic % 2 ? 1 : 1 - 0.96 * genes.hollow
    return harmonic ** -scaled(genes.bright, 4, 0.95) * formant * stops * evens
  })
  const whole = Math.hypot(...levels)
  // A trace of a gene would cost an oscillator and be inaudible.
  const above = (share: number, most: number): number => (share < 0.1 ? 0 : most * share ** 1.5)
  return {
    partials: levels.map((level) => level / whole),
    chorus: above(genes.chorus, 22),
    vibrato: above(genes.vibrato, 30),
    breath: above(genes.breath, 0.2),
    chime: above(genes.chime, 0.9),
    chimeRatio: RATIOS[Math.min(RATIOS.length - 1, Math.floor(genes.ratio * RATIOS.length))],
    attack: scaled(genes.attack, 0.003, 0.7),
    decay: scaled(genes.decay, 0.09, 2.2),
    sustain: above(genes.sustain, 1),
    release: scaled(genes.release, 0.015, 0.55),
    cutoff: scaled(genes.cutoff, 1.3, 18),
    sweep: 5 * (genes.sweep - 0.4),
    resonance: 11 * genes.resonance - 3,
  }
}

const listed = (timbre: Timbre): number[] => TIMBRE_GENES.map((gene) => timbre[gene])

/** It takes the name of the nearest familiar instrument. */
export function instrumentOf(timbre: Timbre): Instrument {
  const genes = listed(timbre)
  const gaps = Object.entries(INSTRUMENTS).map(([name, known]) => ({
    name,
    program: known.program,
    gap: gapBetween(genes, listed(known.timbre)),
  }))
  const { name, program } = gaps.reduce((a, b) => (b.gap < a.gap ? b : a))
  return { name, program, patch: patchOf(timbre) }
}
