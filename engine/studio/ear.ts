// How the nursery judges what is listened to.
import { contrastBetween, gapBetween } from '../phenotype/score/impression.ts'
import type { Mating } from '../species/conceive.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Judged, Sense } from './screening.ts'

const COPY = 0.03
const SINGABLE = 0.85
const LEAST_CONSONANCE = 0.55

const contrast = (a: Look, b: Look): number => contrastBetween(a.heard!, b.heard!)
const isCopy = (a: Look, b: Look): boolean => contrast(a, b) < COPY

/** How far a child should stray. One aspect alone cannot take it as far as all of them can. */
const wantedFor = ({ strength, vary }: Mating): number => (0.05 + 0.48 * strength ** 1.3) * (vary ? 0.6 : 1)

function judge(hatchling: Hatchling, parents: Look[], brood: Mating): Judged {
  const own = hatchling.parents.map((at) => parents[at])
  const { singability, consonance } = hatchling.heard!
  // A child is held to no higher a standard than its parents, and a locked melody to none.
  const isTuneful =
    brood.wishes.music.tune !== undefined ||
    (singability >= Math.min(SINGABLE, ...own.map(({ heard }) => 0.72 * heard!.singability)) &&
      consonance >= Math.min(LEAST_CONSONANCE, ...own.map(({ heard }) => 0.9 * heard!.consonance)))
  const appeal = singability * Math.min(1, 0.3 + consonance)
  if (own.length === 0) return { hatchling, merit: appeal, sound: isTuneful }
  if (parents.some((parent) => isCopy(parent, hatchling))) return { hatchling, merit: 0, sound: false }
  const strays =
    Math.min(...own.map((parent) => contrast(parent, hatchling))) / wantedFor(brood) / own.length ** 0.6
  const fit = Math.min(1, strays) / (1 + (strays / 2) ** 4)
  return { hatchling, merit: appeal * fit, sound: isTuneful && strays > 0.3 && strays < 3 }
}

/** Founders all differ in their notes, so it is mood, metre and the lead's voice that set them apart. */
function unlikeness(a: Look & { variation?: string }, b: typeof a, { parents }: Mating): number {
  if (parents.length > 0) return contrast(a, b) * (a.variation === b.variation ? 0.45 : 1)
  const [one, other] = [a.heard!, b.heard!]
  const voices =
    one.parts.lead && other.parts.lead ? gapBetween(one.parts.lead.manner, other.parts.lead.manner) : 2
  return (
    0.5 * Number(one.mood !== other.mood) +
    0.1 * Number(one.metre !== other.metre) +
    0.4 * Math.tanh(voices / 2)
  )
}

const enough = (parents: Look[], brood: Mating): number => (parents.length ? wantedFor(brood) : 1)

export const ear: Sense = { judge, isCopy, unlikeness, enough }
