// The drums, and the genes that tune them.
import type { Drum, Instrument } from '../../phenotype/score/types.ts'
import { EFFECT_GENES, scaled, sharesSchema, type Effects } from './sounds.ts'

type Tone = [level: number, hz: number, drop: number, decay: number]
type Noise = [level: number, hz: number, q: number, decay: number]

const SILENT: Tone = [0, 200, 1, 0.01]

/** Each has its General MIDI note. */
export const DRUMS = {
  kick: { pitch: 36, attack: 0.001, tone: [1, 52, 3.2, 0.11], noise: [0.16, 2600, 0.9, 0.006] },
  rim: { pitch: 37, attack: 0.001, tone: [0.3, 520, 1.2, 0.016], noise: [0.5, 2000, 2.5, 0.012] },
  snare: { pitch: 38, attack: 0.001, tone: [0.36, 185, 1.5, 0.045], noise: [0.36, 3000, 0.6, 0.06] },
  clap: { pitch: 39, attack: 0.009, tone: SILENT, noise: [0.62, 1400, 1.4, 0.05] },
  hat: { pitch: 42, attack: 0.001, tone: SILENT, noise: [0.17, 9000, 2, 0.018] },
  'low tom': { pitch: 45, attack: 0.002, tone: [0.66, 92, 1.6, 0.12], noise: [0.2, 700, 1, 0.02] },
  'open hat': { pitch: 46, attack: 0.002, tone: SILENT, noise: [0.13, 8500, 2, 0.085] },
  'high tom': { pitch: 48, attack: 0.002, tone: [0.48, 150, 1.5, 0.08], noise: [0.2, 1100, 1, 0.015] },
  ride: { pitch: 51, attack: 0.001, tone: [0.012, 3350, 1, 0.2], noise: [0.12, 7200, 5, 0.19] },
  shaker: { pitch: 70, attack: 0.014, tone: SILENT, noise: [0.13, 6800, 1.8, 0.026] },
} satisfies Record<string, { pitch: number; attack: number; tone: Tone; noise: Noise }>
export type DrumName = keyof typeof DRUMS

export const KIT_GENES = ['tuning', 'length', 'punch', 'bright'] as const
export type Kit = Record<(typeof KIT_GENES)[number], number> & Effects
export const kitSchema = sharesSchema([...KIT_GENES, ...EFFECT_GENES])

export function kitOf({ tuning, length, punch, bright }: Kit): Instrument {
  const stretch = scaled(length, 0.6, 1.6)
  const drums = Object.values(DRUMS).map(({ pitch, attack, tone, noise }): [number, Drum] => [
    pitch,
    {
      attack,
      tone: {
        level: tone[0],
        hz: tone[1] * scaled(tuning, 0.82, 1.3),
        drop: tone[2] ** scaled(punch, 0.55, 1.35),
        decay: tone[3] * stretch,
      },
      noise: {
        level: noise[0],
        hz: noise[1] * scaled(bright, 0.65, 1.25),
        q: noise[2],
        decay: noise[3] * stretch,
      },
    },
  ])
  return { name: 'drum kit', kit: Object.fromEntries(drums) }
}
