// How the nursery judges what is looked at.
import { changedShare, distance, meanDifference } from '../phenotype/glance.ts'
import type { Mating } from '../species/conceive.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Judged, Sense } from './screening.ts'

const COPY = 0.03
const LEAST_STRUCTURE = 0.03
const LEAST_SWINGS = 1.6
const MOST_GRIT = 22
/** Holds a late grid to about twice the time of a first one. */
const MOST_EFFORT = 7000

/** Fine detail multiplies a tile's cost, since more of its pixels need smoothing. */
const effortOf = ({ cost, grit }: Look): number => cost * (1 + Math.min(grit, 15) / 4)

/** A child is held to no higher a standard than its parents, so sparse or rough lines can go on. */
function isWorthSeeing(hatchling: Hatchling, parents: Look[]): boolean {
  const { glance, grit, badMotion } = hatchling
  if (
    parents.length > 0 &&
    effortOf(hatchling) > Math.max(MOST_EFFORT, ...parents.map((parent) => 1.05 * effortOf(parent)))
  )
    return false
  const structure = Math.min(
    LEAST_STRUCTURE,
    ...parents.map((parent) => Math.max(0.012, 0.6 * parent.glance.structure)),
  )
  const swings = Math.min(LEAST_SWINGS, ...parents.map((parent) => 0.75 * parent.glance.swings))
  const roughest = Math.max(MOST_GRIT, ...parents.map((parent) => parent.grit))
  return !badMotion && glance.structure >= structure && glance.swings >= swings && grit <= roughest
}

/** Where only motion varies, stills are alike by design, so a later moment is compared. */
const frameOf = (look: Look, { vary }: Mating): Look['preview'] =>
  (vary === 'motion' && look.later) || look.preview

const logGap = (a: number, b: number): number => Math.abs(Math.log((a + 1) / (b + 1)))

/** Favours the rich and the crisp over the plain and the blurred. */
function appealOf({ glance, grit }: Look): number {
  const rich = Math.min(1, 0.3 + glance.swings / 5) * Math.min(1, 0.4 + glance.fineContrast / 48)
  const crisp = Math.min(1, 0.55 + grit / 5)
  return (rich * crisp) / (1 + (grit / MOST_GRIT) ** 4 / 3)
}

function judge(hatchling: Hatchling, parents: Look[], brood: Mating): Judged {
  const own = hatchling.parents.map((at) => parents[at])
  const worthSeeing = isWorthSeeing(hatchling, own)
  if (own.length === 0) return { hatchling, merit: appealOf(hatchling), sound: worthSeeing }

  const frame = frameOf(hatchling, brood)
  if (parents.some((parent) => isCopy(parent, hatchling, brood))) return { hatchling, merit: 0, sound: false }
  if (brood.vary === 'motion') return { hatchling, merit: appealOf(hatchling), sound: worthSeeing }

  // A child should differ enough when seen close to, yet be plainly kin from afar. Both are measured
  // against the parent's own contrast, as the eye measures them.
  const least = (measure: (parent: Look) => number): number => Math.min(...own.map(measure))
  const closeTo = least(
    ({ preview, glance }) => meanDifference(preview.data, frame.data) / (0.75 * glance.fineContrast + 5),
  )
  const fromAfar = least(({ glance, reach }) => distance(glance, hatchling.glance) / reach)
  const wanted =
    (0.12 + 1.3 * brood.strength ** 1.5) * (brood.vary === 'colour' ? 1.5 : own.length > 1 ? 1.3 : 1)
  // Fine texture that is merely reshuffled differs at every pixel, yet looks the same.
  const inTexture = least(({ glance }) => logGap(glance.swings, hatchling.glance.swings))
  const seen = (Math.min(closeTo, 0.25 * wanted) + 0.7 * fromAfar + inTexture) / wanted
  const fit = Math.min(1, seen) ** 1.5 / (1 + (fromAfar / (1.9 * wanted)) ** 4)
  const thrift = 1 / (1 + (effortOf(hatchling) / MOST_EFFORT) ** 2 / 2)
  const sound = worthSeeing && closeTo >= 0.3 * wanted && seen >= 0.42 && fromAfar <= 2.2 * wanted
  return { hatchling, merit: appealOf(hatchling) * fit * thrift, sound }
}

/** How unlike two candidates are. Those made the same way, or alike in texture, count as nearer. */
function unlikeness(a: Look & { variation?: string }, b: typeof a, brood: Mating): number {
  if (brood.vary === 'motion') return meanDifference(frameOf(a, brood).data, frameOf(b, brood).data)
  const apart = distance(a.glance, b.glance)
  if (brood.parents.length > 0) return a.variation === b.variation ? 0.45 * apart : apart
  return (
    Math.min(apart, 50) * Math.min(1, 0.6 + logGap(a.grit, b.grit) + logGap(a.glance.swings, b.glance.swings))
  )
}

const isCopy = (a: Look, b: Look, brood: Mating): boolean =>
  changedShare(frameOf(a, brood), frameOf(b, brood)) < COPY

const enough = (parents: Look[], { strength }: Mating): number =>
  parents.length
    ? Math.min(...parents.map(({ glance }) => glance.contrast + 10)) * (0.1 + 0.5 * strength)
    : 50

export const eye: Sense = { judge, isCopy, unlikeness, enough }
