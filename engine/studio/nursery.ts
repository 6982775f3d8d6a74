// Breeds more than will be shown, drops the blank, the noisy and the near-duplicate, and chooses a varied set.
import { seedFrom } from '../evolution/random.ts'
import { chooseVaried } from '../evolution/selection.ts'
import { changedShare, distance, meanDifference, PREVIEW_SIDE } from '../phenotype/glance.ts'
import { granted, type Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Hatchling, Look } from '../workers/jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'

export interface Brood extends Mating {
  species: string
  count: number
  aspect: number
  seed: number
  /** For the window, which will show them. */
  withMeshes?: boolean
}

export const DEFAULT_STRENGTH = 0.5

/** Candidates for each place. Founders are met only once, so they are worth a wider search. */
const FOUNDERS_EACH = 2.5
const CHILDREN_EACH = 2
/** Forms are slow to grow, and seldom blank. */
const FORMS_EACH = 1.4
const MOST_ROUNDS = 8
const EGGS_TO_A_JOB = 3
/** A large brood is chosen a grid at a time, since comparing all with all grows with the square. */
const LITTER = 48

const COPY = 0.03
const LEAST_STRUCTURE = 0.03
const LEAST_SWINGS = 1.6
const MOST_GRIT = 22
/** Holds a late grid to about twice the time of a first one. */
const MOST_EFFORT = 7000

interface Judged {
  hatchling: Hatchling
  merit: number
  sound: boolean
}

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
const frameOf = (look: Look, { vary }: Brood): Look['preview'] =>
  (vary === 'motion' && look.later) || look.preview

const logGap = (a: number, b: number): number => Math.abs(Math.log((a + 1) / (b + 1)))

/** Favours the rich and the crisp over the plain and the blurred. */
function appealOf({ glance, grit }: Look): number {
  const rich = Math.min(1, 0.3 + glance.swings / 5) * Math.min(1, 0.4 + glance.fineContrast / 48)
  const crisp = Math.min(1, 0.55 + grit / 5)
  return (rich * crisp) / (1 + (grit / MOST_GRIT) ** 4 / 3)
}

function judge(hatchling: Hatchling, parents: Look[], brood: Brood): Judged {
  const own = hatchling.parents.map((at) => parents[at])
  const worthSeeing = isWorthSeeing(hatchling, own)
  if (own.length === 0) return { hatchling, merit: appealOf(hatchling), sound: worthSeeing }

  const frame = frameOf(hatchling, brood)
  if (parents.some((parent) => changedShare(frameOf(parent, brood), frame) < COPY))
    return { hatchling, merit: 0, sound: false }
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
function unlikeness(a: Look & { variation?: string }, b: typeof a, brood: Brood): number {
  if (brood.vary === 'motion') return meanDifference(frameOf(a, brood).data, frameOf(b, brood).data)
  const apart = distance(a.glance, b.glance)
  if (brood.parents.length > 0) return a.variation === b.variation ? 0.45 * apart : apart
  return (
    Math.min(apart, 50) * Math.min(1, 0.6 + logGap(a.grit, b.grit) + logGap(a.glance.swings, b.glance.swings))
  )
}

function choose(judged: Judged[], count: number, parents: Look[], brood: Brood): Hatchling[] {
  const apart = (a: Look, b: Look): number => unlikeness(a, b, brood)
  const enough = parents.length
    ? Math.min(...parents.map(({ glance }) => glance.contrast + 10)) * (0.1 + 0.5 * brood.strength)
    : 50
  const merits = new Map<Look, number>(judged.map(({ hatchling, merit }) => [hatchling, merit]))
  const pick = (sound: boolean, wanted: number, present: Look[]): Hatchling[] => {
    const open = judged.filter((each) => each.sound === sound).map(({ hatchling }) => hatchling)
    return chooseVaried<Look>(open, wanted, {
      distance: apart,
      merit: (look) => merits.get(look)!,
      present,
      enough,
    }) as Hatchling[]
  }
  const chosen = pick(true, count, parents)
  return chosen.length === count
    ? chosen
    : [...chosen, ...pick(false, count - chosen.length, [...parents, ...chosen])]
}

export async function raise(painter: Painter, brood: Brood, ticket: Ticket): Promise<Hatchling[]> {
  const { species, strength, vary, wishes, withMeshes } = brood
  const viewing = { aspect: brood.aspect, animated: wishes.animated }
  const texts = brood.parents.map((genome) =>
    JSON.stringify({ species, genome: granted(speciesById(species), genome, wishes) }),
  )
  const photos = await painter.darkroom.rasters([...wishes.photos, ...photoIdsIn(texts.join())], PREVIEW_SIDE)
  let laid = 0

  async function hatch(count: number): Promise<Hatchling[]> {
    const jobs = Array.from({ length: Math.ceil(count / EGGS_TO_A_JOB) }, () => {
      const eggs = Array.from({ length: EGGS_TO_A_JOB }, () => ({
        turn: laid,
        seed: seedFrom(brood.seed, laid++),
      }))
      return painter.pool.run(
        'hatch',
        { species, parents: texts, mating: { strength, vary, wishes }, eggs, photos, viewing, withMeshes },
        ticket,
      )
    })
    return (await Promise.all(jobs)).flat()
  }

  const looks = Promise.all(
    texts.map((specimen) => painter.pool.run('look', { specimen, photos, viewing }, ticket)),
  )

  async function litter(count: number): Promise<Hatchling[]> {
    const judged: Judged[] = []
    const sound: Hatchling[] = []
    let wanted =
      count *
      (speciesById(species).kind === 'mesh' ? FORMS_EACH : texts.length ? CHILDREN_EACH : FOUNDERS_EACH)
    for (let round = 0; round < MOST_ROUNDS && sound.length < count; round++) {
      const [parents, hatchlings] = await Promise.all([looks, hatch(wanted)])
      for (const each of hatchlings.map((hatchling) => judge(hatchling, parents, brood))) {
        const frame = frameOf(each.hatchling, brood)
        each.sound &&= sound.every((sibling) => changedShare(frameOf(sibling, brood), frame) >= COPY)
        if (each.sound) sound.push(each.hatchling)
        judged.push(each)
      }
      wanted = 3 + 2 * (count - sound.length)
    }
    return choose(judged, count, await looks, brood)
  }

  const raised: Hatchling[] = []
  while (raised.length < brood.count)
    raised.push(...(await litter(Math.min(LITTER, brood.count - raised.length))))
  await looks
  return raised
}
