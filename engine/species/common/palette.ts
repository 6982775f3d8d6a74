// Palettes are stored as hex colours and bred in OKLCh, where equal steps look equal.
import type { Random } from '../../evolution/random.ts'
import { onePoint, within } from '../../evolution/variation.ts'
import { hexToLab, labToRgb, ramp, type Triple } from '../../field/math/colour.ts'
import { crossover, MAX_COLOURS, mutation, type Palette, type Part, type Variation } from '../contract.ts'

interface Lch {
  light: number
  chroma: number
  /** Degrees. */
  hue: number
}

const DEGREE = Math.PI / 180

function toLch(hex: string): Lch {
  const [light, a, b] = hexToLab(hex) as readonly number[]
  return { light, chroma: Math.hypot(a, b), hue: Math.atan2(b, a) / DEGREE }
}

export function labToHex(lab: Triple): string {
  const byte = (part: number): string =>
    Math.round(within(part, 0, 1) * 255)
      .toString(16)
      .padStart(2, '0')
  return `#${(labToRgb(...lab) as readonly number[]).map(byte).join('')}`
}

/** Colours beyond sRGB give up chroma, never hue or lightness. */
export function toHex({ light, chroma, hue }: Lch): string {
  const lab = (c: number): Triple => [
    within(light, 0.08, 0.99),
    c * Math.cos(hue * DEGREE),
    c * Math.sin(hue * DEGREE),
  ]
  const fits = (c: number): boolean =>
    (labToRgb(...lab(c)) as readonly number[]).every((part) => part > 0 && part < 1)
  let [kept, tooMuch] = fits(chroma) ? [chroma, chroma] : [0, chroma]
  while (tooMuch - kept > 0.012) {
    const middle = (kept + tooMuch) / 2
    if (fits(middle)) kept = middle
    else tooMuch = middle
  }
  return labToHex(lab(kept))
}

const YELLOW = 100
const hueGap = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180

/** Dark yellow is mud, so painters shade it toward red or green; and pale colours carry less chroma. */
function asPainted({ light, chroma, hue }: Lch): Lch {
  const gap = hueGap(YELLOW, hue)
  const clear = within((0.86 - light) * 170, 0, 62)
  const shaded = Math.abs(gap) < clear ? YELLOW + (gap > 15 ? clear : -clear) : hue
  const strongest = Math.abs(gap) < 35 ? 0.82 : 0.62
  const room = light > strongest ? (1 - light) / (1 - strongest) : light / strongest
  return { light, chroma: chroma * within(room * 1.15, 0.1, 1), hue: shaded }
}

type Scheme = (share: number, stop: number) => [hue: number, chroma: number]

/** A hue and a chroma for each place between darkest (0) and lightest (1). */
function scheme(random: Random, count: number): Scheme {
  const hue = random.between(0, 360)
  const chroma = random.scale(0.085, 0.2)
  const [cool, warm] = [random.between(180, 290), random.between(20, 85)]
  const accent = random.whole(1, count - 2)
  // Lights lean toward yellow and shadows away from it, as they do in daylight.
  const sweep = (degrees: number): Scheme => {
    const lightest = YELLOW + random.normal(45)
    return (share) => [lightest + degrees * (1 - share), chroma]
  }
  return random.either<Scheme>(
    [3, () => sweep(random.sign() * random.between(100, 195))],
    [1.5, () => (share) => [hue + Math.sign(hueGap(hue, YELLOW)) * 70 * share, chroma * 0.85]],
    [
      3,
      () => (share) =>
        share < 0.45 ? [cool - 40 * share, chroma * 0.7] : [warm + 50 * (share - 0.5), chroma],
    ],
    [
      1,
      () => (share) => (share < 0.45 ? [warm - 45 + 50 * share, chroma] : [cool - 50 * share, chroma * 0.6]),
    ],
    [1.5, () => (_, stop) => (stop === accent ? [warm - 15, 0.19] : [cool, chroma * 0.22])],
    [
      0.8,
      () => (share) =>
        share < 0.3 ? [cool + 20, chroma * 0.6] : share < 0.7 ? [warm - 30, 0.19] : [YELLOW - 15, 0.15],
    ],
  )
}

/** Runs from dark to light or from light to dark, so that its two ends serve as ground and ink. */
export function createPalette(random: Random, lightFirst: boolean): Palette {
  const count = random.whole(4, 6)
  const colourAt = scheme(random, count)
  const [darkest, lightest] = [random.between(0.15, 0.3), random.between(0.92, 0.975)]
  const bias = random.between(0.7, 1)
  const stops = Array.from({ length: count }, (_, stop) => {
    const share = stop / (count - 1)
    const [hue, chroma] = colourAt(share, stop)
    return toHex(asPainted({ light: darkest + (lightest - darkest) * share ** bias, chroma, hue }))
  })
  if (random.chance(0.22)) stops.splice(1, count - 2, ...random.shuffled(stops.slice(1, -1)))
  return lightFirst ? stops.reverse() : stops
}

const change = (palette: Palette, each: (colour: Lch, stop: number) => Lch): Palette =>
  palette.map((hex, stop) => toHex(each(toLch(hex), stop)))

const startsLight = (palette: Palette): boolean => toLch(palette[0]).light > toLch(palette.at(-1)!).light

function varyPalette(random: Random, strength: number, palette: Palette): Palette {
  const stop = random.whole(0, palette.length - 1)
  const turn = random.sign() * random.between(0.4, 1) * (15 + 90 * strength)
  const gain = Math.exp(random.sign() * (0.15 + 0.6 * strength))
  const lift = random.normal(0.03 + 0.12 * strength)
  const old = toLch(palette[stop])
  const fresh = toHex(
    asPainted({ light: old.light + lift, chroma: random.between(0.08, 0.2), hue: old.hue + 2 * turn }),
  )
  return random.either(
    [
      3,
      () =>
        change(palette, (c) => ({
          ...asPainted({ ...c, hue: c.hue + turn }),
          chroma: Math.min(c.chroma * 1.05, 0.17),
        })),
    ],
    [3, () => palette.with(stop, fresh)],
    [
      1,
      () =>
        change(palette, (c) => ({
          ...c,
          chroma: Math.min(c.chroma * gain, 0.22),
          light: c.light + lift * 4 * c.light * (1 - c.light),
        })),
    ],
    [palette.length < 8 && stop > 0 ? 1 : 0, () => palette.toSpliced(stop, 0, fresh)],
    [palette.length > 3 && stop > 0 ? 0.7 : 0, () => palette.toSpliced(stop, 1)],
    [0.5 + 3 * strength, () => createPalette(random, startsLight(palette))],
    [strength, () => palette.toReversed()],
  )
}

/** Turns of a whole palette. Each rests at 0. */
export const TINTS: Record<string, (palette: Palette, by: number) => Palette> = {
  hue: (palette, by) => change(palette, (c) => ({ ...c, hue: c.hue + 180 * by })),
  saturation: (palette, by) => change(palette, (c) => ({ ...c, chroma: c.chroma * (1 + by) })),
  lightness: (palette, by) => change(palette, (c) => ({ ...c, light: c.light ** (2.5 ** -by) })),
}

/** A share past 1 carries the change on. */
export function paletteBetween(from: Palette, to: Palette, share: number): Palette {
  if (from.join() === to.join()) return from
  const length = Math.max(from.length, to.length)
  return Array.from({ length }, (_, stop) => {
    const [start, end] = [from, to].map(
      (each) => ramp(each.map(hexToLab), stop / (length - 1)) as readonly number[],
    )
    const [light, a, b] = start.map((part, at) => part + (end[at] - part) * share)
    // Carried on, a change of hue would otherwise end in neon.
    const held = Math.min(
      1,
      Math.max(0.15, ...[start, end].map((lab) => Math.hypot(lab[1], lab[2]))) / Math.hypot(a, b),
    )
    return labToHex([within(light, 0, 1), a * held, b * held])
  })
}

export interface Coloured {
  palette: Palette | null
}

export const palettePart = <Genome extends Coloured>(): Part<Genome, Palette | null> => ({
  of: (genome) => genome.palette,
  with: (genome, palette) => ({ ...genome, palette }),
})

/** The colour variations that every species with a palette shares. */
export function paletteVariations<Genome extends Coloured>(weight: number): Variation<Genome>[] {
  return [
    mutation('palette', 'colour', weight, (random, strength, genome) =>
      genome.palette ? { ...genome, palette: varyPalette(random, strength, genome.palette) } : undefined,
    ),
    crossover('palette cross', 'colour', 1, (random, _, genome, mate) => {
      if (!mate.palette) return undefined
      if (!genome.palette) return { ...genome, palette: mate.palette }
      const theirs =
        startsLight(genome.palette) === startsLight(mate.palette) ? mate.palette : mate.palette.toReversed()
      const mixed = onePoint(random, genome.palette, theirs).slice(0, MAX_COLOURS)
      return { ...genome, palette: random.chance(0.6) ? theirs : mixed }
    }),
  ]
}
