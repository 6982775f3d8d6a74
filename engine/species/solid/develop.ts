// Turns a solid's genome into a field, and the field into a mesh.
import { trace, type Graph, type Scalar } from '../../field/graph.ts'
import { abs, add, clamp, max, mix, sub } from '../../field/math/basic.ts'
import { mapTriple } from '../../field/math/colour.ts'
import { dress, TRIANGLE_BUDGET } from '../../phenotype/mesh/dress.ts'
import { surfaceOf } from '../../phenotype/mesh/nets.ts'
import { erase, regionsOf } from '../../phenotype/mesh/regions.ts'
import { signsOf, type Signs } from '../../phenotype/mesh/signs.ts'
import { addSweep, type Volume } from '../../phenotype/mesh/volume.ts'
import type { Mesh, Surface } from '../../phenotype/types.ts'
import { coatOf, type Coated } from '../common/coat.ts'
import { REACH, sampleField } from './sample.ts'
import { bodies, steps, symmetries, type Dials, type Field } from './steps.ts'

export interface Step {
  /** A body replaces the field so far, which with a share blends two bodies. */
  name: keyof typeof steps | keyof typeof bodies
  dials: Dials
  seed: number
  /** How much of its effect it has, where that is not all. */
  share?: number
}

export interface Genome extends Coated {
  body: keyof typeof bodies
  dials: Dials
  steps: readonly Step[]
  symmetry: keyof typeof symmetries
  order: number
  /** Colour runs from the centre outward at 0, and from the foot upward at 1. */
  rise: number
}

/** Far from the surface the field is level, as it is in the bricks that are not sampled. */
const STEEPEST = 0.12

const isBody = (name: string): name is keyof typeof bodies => Object.hasOwn(bodies, name)

/** A step may move the point at which it looks, or change what it finds there. A share of it eases both. */
function applied(before: Field, { name, dials, seed, share = 1 }: Step): Field {
  if (isBody(name)) return (at) => mix(before(at), bodies[name](dials)(at), share)
  if (share === 1) return steps[name](before, dials, seed)
  return (at) => {
    let found: Scalar = 0
    const look: Field = (moved) =>
      (found = before(mapTriple(at, (part, axis) => mix(part, moved[axis], share))))
    const after = steps[name](look, dials, seed)(at)
    return mix(found, after, share)
  }
}

export function graphOf(genome: Genome): Graph {
  const field = genome.steps.reduce(applied, bodies[genome.body](genome.dials))
  return trace(3, (x, y, z) => {
    // The walls of the sampled box close whatever would run through them.
    const walls = sub(max(max(abs(x), abs(y)), abs(z)), REACH - 0.08)
    const distance = max(field(symmetries[genome.symmetry]([x, y, z], genome.order)), walls)
    // The last term turns -0, whose sign bit would read as inside, into a plain outside.
    return [add(clamp(distance, -STEEPEST, STEEPEST), 1e-20)]
  })
}

/** A piece smaller than this share of the largest is a crumb. */
const CRUMB = 0.03

/** Gives the signs of the volume as it is left. */
function tidyUp(volume: Volume): Signs {
  const signs = signsOf(volume)
  const regions = regionsOf(volume, signs)
  const largest = Math.max(0, ...regions.map(({ solid, samples }) => (solid ? samples : 0)))
  const crumbs = regions.filter(({ solid, samples }) => solid && samples < CRUMB * largest)
  for (const crumb of crumbs) erase(volume, crumb)
  // A field that leaves next to nothing grows a pebble, which the nursery then passes over.
  if (largest < 30) addSweep(volume, { at: [0, 0, 0], radius: 0.4 })
  return crumbs.length > 0 || largest < 30 ? signsOf(volume) : signs
}

const BRICKS = 24

export function meshField(graph: Graph): { volume: Volume; surface: Surface } {
  for (let bricks = BRICKS; ;) {
    const volume = sampleField(graph, bricks)
    const surface = surfaceOf(volume, tidyUp(volume))
    const share = surface.indices.length / 3 / TRIANGLE_BUDGET
    if (share <= 1) return { volume, surface }
    bricks = Math.floor(bricks / Math.sqrt(1.03 * share))
  }
}

export function developSolid(genome: Genome): Mesh {
  const { volume, surface } = meshField(graphOf(genome))
  const { positions } = surface
  const shades = new Float32Array(positions.length / 3)
  let [low, high] = [Infinity, -Infinity]
  for (let vertex = 0, at = 0; at < positions.length; vertex++, at += 3) {
    const outward = Math.sqrt(positions[at] ** 2 + positions[at + 1] ** 2 + positions[at + 2] ** 2)
    shades[vertex] = outward * (1 - genome.rise) + 0.3 * positions[at + 1] * genome.rise
    low = Math.min(low, shades[vertex])
    high = Math.max(high, shades[vertex])
  }
  return dress(
    surface,
    shades.map((shade) => (shade - low) / Math.max(high - low, 0.1)),
    coatOf(genome),
    volume,
  )
}
