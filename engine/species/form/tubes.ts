// Skins limbs as closed tubes, spending the triangle budget where they are thickest.
import { dress, TRIANGLE_BUDGET, type Coat } from '../../phenotype/mesh/dress.ts'
import { along, apart } from '../../phenotype/mesh/vector.ts'
import type { Mesh } from '../../phenotype/types.ts'
import type { Limb, Node } from './grow.ts'

const FEWEST_SIDES = 5
/** With fewer limbs than this, each is seen large enough to need a rounder skin. */
const CROWD = 130

/** A limb is a string of balls, so where a neighbour is fatter the skin passes over that. */
function girthAt(nodes: Node[], at: number): number {
  let most = nodes[at].radius ** 2
  for (const other of nodes.slice(Math.max(0, at - 3), at + 4)) {
    most = Math.max(most, other.radius ** 2 - (other.grown - nodes[at].grown) ** 2)
  }
  return Math.sqrt(most)
}

/** Rings that round off a ball, from beyond its equator (if asked) to its pole. */
function cap(node: Node, direction: number, count: number, from = 0): Node[] {
  return Array.from({ length: count }, (_, ring) => {
    const angle = from + ((Math.PI / 2 - from) * (ring + 1)) / count
    const out = direction * node.radius * Math.sin(angle)
    return {
      ...node,
      at: along(node.at, node.heading, out),
      grown: node.grown + out,
      radius: node.radius * Math.cos(angle),
    }
  })
}

function ringsOf({ nodes }: Limb, sides: number): Node[] {
  const [tip, before] = [nodes.at(-1)!, nodes.at(-2)!]
  const capRings = Math.ceil(sides / 4)
  const start = cap(nodes[0], -1, sides > 8 ? capRings : 1).reverse()
  const body = nodes.map((node, at) => ({ ...node, radius: girthAt(nodes, at) }))
  // A knob that stands clear of the ring before it gets its underside too.
  if (tip.radius < 1.5 * before.radius || sides < 7) return [...start, ...body, ...cap(tip, 1, capRings)]
  const neck = body.filter(({ grown }) => grown < tip.grown - tip.radius)
  return [
    ...start,
    ...neck,
    ...cap(tip, 1, 2 * capRings, -Math.acos(before.radius / tip.radius) - Math.PI / (2 * capRings)),
  ]
}

export function skin(limbs: Limb[], coat: Coat): Mesh {
  const all = limbs.flatMap(({ nodes }) => nodes)
  const reach = all.reduce((most, { at, radius }) => Math.max(most, apart(at, all[0].at) + radius), 0)
  const longest = all.reduce((most, { grown, radius }) => Math.max(most, grown + radius), 0)

  let tubes: { rings: Node[]; sides: number; mirrored: boolean }[]
  let points: number
  for (let detail = limbs.length > CROWD ? 46 : 76; ; detail *= 0.75) {
    tubes = limbs.map((limb) => {
      const thickest = Math.max(...limb.nodes.map(({ radius }) => radius))
      const sides = Math.max(FEWEST_SIDES, Math.round(detail * Math.sqrt(thickest / reach)))
      return { rings: ringsOf(limb, sides), sides, mirrored: limb.mirrored }
    })
    points = tubes.reduce((sum, { rings, sides }) => sum + (rings.length - 2) * sides, 0)
    if (2 * points <= TRIANGLE_BUDGET) break
  }

  const positions = new Float32Array(3 * (points + 2 * tubes.length))
  const shades = new Float32Array(positions.length / 3)
  const indices = new Uint32Array(6 * points)
  let [vertex, filled] = [0, 0]
  for (const { rings, sides, mirrored } of tubes) {
    const angles = Array.from({ length: sides }, (_, side) => ((mirrored ? -2 : 2) * Math.PI * side) / sides)
    const [cosines, sines] = [angles.map(Math.cos), angles.map(Math.sin)]
    rings.forEach(({ at, up, side, radius, grown }, ring) => {
      // The first ring and the last are single points.
      const count = ring === 0 || ring === rings.length - 1 ? 1 : sides
      const before = ring === 1 ? 1 : sides
      const first = vertex
      for (let point = 0; point < count; point++, vertex++) {
        for (let axis = 0; axis < 3; axis++) {
          positions[3 * vertex + axis] =
            at[axis] + radius * (up[axis] * cosines[point] + side[axis] * sines[point])
        }
        shades[vertex] = 0.08 + grown / longest
      }
      for (let point = 0; ring > 0 && point < sides; point++) {
        const next = (point + 1) % sides
        if (before > 1) {
          indices[filled++] = first - before + point
          indices[filled++] = first - before + next
          indices[filled++] = first + (next % count)
        }
        if (count > 1) {
          indices[filled++] = first - before + (point % before)
          indices[filled++] = first + next
          indices[filled++] = first + point
        }
      }
    })
  }
  const body = limbs.map(({ nodes }) => nodes.map(({ at, radius }) => ({ at, radius })))
  return dress({ positions, indices }, shades, coat, body)
}
