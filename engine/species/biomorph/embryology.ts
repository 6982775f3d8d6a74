// Grows a biomorph's lines as Dawkins' program did, in whole pixels with y downward.
import type { Point } from '../../phenotype/types.ts'
import type { Genome, Gradient } from './genome.ts'

export interface Line {
  from: Point
  to: Point
  width: number
  /** The branchings left at this line: 1 for a twig, the full depth for a trunk or the spine. */
  length: number
  segment: number
  /** Which way the line turned from its parent, or 0 if it has none. */
  side: number
}

const CHANGE: Record<Gradient, number> = { swell: 1, same: 0, shrink: -1 }
const WIDEST = 8

/** One side of the body, before symmetry. */
export function growLines({ shape, depth, gradients, segments, spacing, trickle }: Genome): Line[] {
  const lines: Line[] = []
  const widthAt = (length: number): number =>
    Math.min(WIDEST, { swell: 1 + depth - length, same: 1, shrink: length }[gradients[8]])
  let root: Point = [0, 0]

  for (let segment = 0; segment < segments; segment++) {
    if (segment > 0) {
      const gap = Math.trunc((spacing + (segment - 1) * CHANGE[gradients[9]] * trickle) / trickle)
      const below: Point = [0, root[1] + gap]
      lines.push({
        from: root,
        to: below,
        width: gradients[8] === 'shrink' ? widthAt(depth) : 1,
        length: depth,
        segment,
        side: 0,
      })
      root = below
    }
    const [g1, g2, g3, g4, g5, g6, g7, g8] = shape.map(
      (gene, at) => gene + segment * CHANGE[gradients[at]] * trickle,
    )
    const dx = [-g2, -g1, 0, g1, g2, g3, 0, -g3]
    const dy = [g6, g5, g4, g5, g6, g7, g8, g7]

    const branch = (from: Point, length: number, direction: number, side: number): void => {
      const k = direction & 7
      const to: Point = [
        from[0] + Math.trunc((length * dx[k]) / trickle),
        from[1] + Math.trunc((length * dy[k]) / trickle),
      ]
      lines.push({ from, to, width: widthAt(length), length, segment, side })
      if (length === 1) return
      // The trunk has one child, on alternate sides down the body; a mirror supplies the other.
      const turns = length === depth ? [segment % 2 ? -1 : 1] : [1, -1]
      for (const turn of turns) branch(to, length - 1, direction + turn, turn)
    }
    branch(root, depth, 2, 0)
  }
  return lines
}

export type Copy = (point: Point) => Point

/** The ways in which every line is drawn, itself included. */
export function copiesOf({ mirrored, spokes }: Genome): Copy[] {
  const turns: Copy[] = [(point) => point, ([x, y]) => [-x, -y], ([x, y]) => [-y, x], ([x, y]) => [y, -x]]
  const turned = turns.slice(0, { north: 1, 'north-south': 2, radial: 4 }[spokes])
  const flipped = turned.map(
    (turn): Copy =>
      ([x, y]) =>
        turn([-x, y]),
  )
  return mirrored ? [...turned, ...flipped] : turned
}
