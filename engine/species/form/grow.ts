// Grows a recipe with a turtle that walks each horn, a round of sprouts at a time.
import { along, times, turnPair, type Vector } from '../../phenotype/mesh/vector.ts'
import type { Ball } from '../../phenotype/mesh/volume.ts'
import type { Genome, Horn, Sprout } from './genome.ts'

/** Where the turtle is and how it faces. A mirror image has its side reversed. */
export interface Node extends Ball {
  heading: Vector
  up: Vector
  side: Vector
  size: number
  /** The distance grown since the root. */
  grown: number
}

export interface Limb {
  nodes: Node[]
  mirrored: boolean
}

type Bud = Omit<Node, 'radius'> & { horn: Horn; mirrored: boolean }

const NODES_TO_A_RIB = 4

function stepsOf({ bend, twist, wave, belly, knob, ribs, taper }: Horn): number {
  const forCurves =
    2 + 28 * Math.hypot(bend, twist) + 50 * wave + 7 * Math.abs(belly) + Math.abs(Math.log(taper))
  return Math.min(140, Math.ceil(Math.max(forCurves, ribs * NODES_TO_A_RIB, knob > 1 ? 7 : 0)))
}

function walk({ horn, mirrored, ...start }: Bud): Limb {
  const steps = horn.ribs ? Math.ceil(stepsOf(horn) / (2 * horn.ribs)) * 2 * horn.ribs : stepsOf(horn)
  let { at, heading, up, side, grown } = start
  const nodes: Node[] = []
  for (let step = 0; step <= steps; step++) {
    const t = step / steps
    const size = start.size * horn.taper ** t
    const rib = horn.ribs ? 0.85 + 0.25 * Math.cos(2 * Math.PI * horn.ribs * t) : 1
    const girth =
      step === steps && horn.knob > 1 ? horn.knob : rib * (1 + horn.belly * Math.sin(Math.PI * t) ** 2)
    nodes.push({ at, heading, up, side, size, grown, radius: size * horn.radius * girth })

    const stride = (size * horn.length) / steps
    at = along(at, heading, stride)
    grown += stride
    ;[heading, up] = turnPair(heading, up, (horn.bend + 9 * horn.wave * Math.cos(3 * Math.PI * t)) / steps)
    ;[up, side] = turnPair(up, side, horn.twist / steps)
  }
  return { nodes, mirrored }
}

function budsOf({ nodes, mirrored }: Limb, sprout: Sprout, horn: Horn): Bud[] {
  const buds: Bud[] = []
  const [first, last] = [sprout.firstAngle, sprout.lastAngle].map((turns) => Math.cos(2 * Math.PI * turns))
  for (let place = 0; place < sprout.count; place++) {
    const share = sprout.count > 1 ? place / (sprout.count - 1) : 0
    const position = (sprout.from + (sprout.to - sprout.from) * share) * (nodes.length - 1)
    const [node, next] = [nodes[Math.floor(position)], nodes[Math.ceil(position)]]
    const root = along(node.at, along(next.at, node.at, -1), position % 1)
    // Even steps of the cosine spread a crowd evenly over a ball.
    const angle = Math.acos(first + (last - first) * share) / (2 * Math.PI)
    const size = node.size * sprout.size * (1 + sprout.swell * Math.sin(Math.PI * share))
    for (let spoke = 0; spoke < sprout.whorl; spoke++) {
      for (const hand of sprout.paired ? [1, -1] : [1]) {
        const [outward, beside] = turnPair(
          node.up,
          times(node.side, hand),
          sprout.around + sprout.spiral * place + spoke / sprout.whorl,
        )
        const [heading, back] = turnPair(node.heading, outward, angle)
        const [up, side] = turnPair(back, beside, sprout.roll)
        const at = along(root, heading, Math.max(0, 0.85 * node.radius - 0.6 * size * horn.radius))
        buds.push({
          at,
          heading,
          up,
          side,
          size,
          horn,
          grown: node.grown + node.radius,
          mirrored: mirrored !== hand < 0,
        })
      }
    }
  }
  return buds
}

/** The tubes have at least five sides and a few rings at each end, so this many nodes fit the triangle budget. */
const MOST_NODES = 5800
const RINGS_AT_ENDS = 3

export function grow({ horns, depth, lean, facing }: Genome): Limb[] {
  const [front, side] = turnPair([0, 0, 1], [1, 0, 0], facing)
  const [heading, up] = turnPair([0, 1, 0], front, lean)
  const trunk = walk({ at: [0, 0, 0], heading, up, side, size: 1, grown: 0, horn: horns[0], mirrored: false })
  const limbs = [trunk]
  let room = MOST_NODES - trunk.nodes.length - RINGS_AT_ENDS
  let growing = [{ horn: horns[0], limbs: [trunk] }]
  for (let round = 0; round < depth; round++) {
    growing = growing.flatMap((parents) =>
      parents.horn.sprouts.flatMap((sprout) => {
        const horn = horns[sprout.horn]
        const count = parents.limbs.length * sprout.count * sprout.whorl * (sprout.paired ? 2 : 1)
        const nodes = count * (stepsOf(horn) + 2 * horn.ribs + 1 + RINGS_AT_ENDS)
        // A sprout grows on every one of its parents or on none, which keeps the symmetry.
        if (nodes > room) return []
        room -= nodes
        const sprouted = parents.limbs.flatMap((limb) => budsOf(limb, sprout, horn)).map(walk)
        limbs.push(...sprouted)
        return [{ horn, limbs: sprouted }]
      }),
    )
  }
  return limbs
}
