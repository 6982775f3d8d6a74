// A form in the round: what its preview cannot tell. Nothing here depends on its size or position.
import type { Mesh } from '../types.ts'
import { defineBlock, type Values } from './block.ts'
import { skinOf, TINY, type Skin } from './skin.ts'

const CELLS = 10
const [RINGS, SECTORS] = [4, 24]

/** How far the skin lies from the centre and from the upright axis. */
function reachOf({ shares, points }: Skin): Values {
  let [mean, squares, height, x, z, flare] = [0, 0, 0, 0, 0, 0]
  for (let face = 0, at = 0; face < shares.length; face++, at += 3) {
    const fromAxis = points[at] ** 2 + points[at + 2] ** 2
    const square = fromAxis + points[at + 1] ** 2
    mean += shares[face] * Math.sqrt(square)
    squares += shares[face] * square
    x += shares[face] * points[at]
    height += shares[face] * points[at + 1]
    z += shares[face] * points[at + 2]
    flare += shares[face] * points[at + 1] * Math.sqrt(fromAxis)
  }
  return {
    spiky: 1 - mean,
    uneven: Math.sqrt(Math.max(0, squares - mean * mean)) / (mean + TINY),
    topHeavy: height,
    leaning: Math.sqrt(Math.hypot(x, z)),
    flare,
  }
}

/** Symmetries, from how the skin is shared among the boxes of a lattice and the sectors of a drum. */
function symmetriesOf({ shares, points }: Skin): Values {
  const boxes = new Float32Array(CELLS ** 3)
  const drum = new Float32Array(RINGS * SECTORS)
  const cell = (value: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(((value + 1) / 2) * count)))
  for (let face = 0, at = 0; face < shares.length; face++, at += 3) {
    const row = cell(points[at], CELLS) * CELLS + cell(points[at + 1], CELLS)
    boxes[row * CELLS + cell(points[at + 2], CELLS)] += shares[face]
    const sector = cell(Math.atan2(points[at + 2], points[at]) / Math.PI, SECTORS)
    drum[cell(points[at + 1], RINGS) * SECTORS + sector] += shares[face]
  }
  const overlap = (amounts: Float32Array, twin: (at: number) => number): number =>
    amounts.reduce((sum, amount, at) => sum + Math.min(amount, amounts[twin(at)]), 0)
  const mirrored = (stride: number): number =>
    overlap(boxes, (at) => at + stride * (CELLS - 1 - 2 * (Math.floor(at / stride) % CELLS)))
  const turned = (steps: number): number =>
    overlap(drum, (at) => at - (at % SECTORS) + ((at + steps) % SECTORS))
  return {
    mirrored: Math.max(mirrored(1), mirrored(CELLS * CELLS)),
    reflected: mirrored(CELLS),
    radial: Math.max(...[3, 4, 5, 6, 8].map(turned)),
    lathed: turned(2),
    sprawl: Math.sqrt(boxes.filter((share) => share > 0).length / boxes.length),
  }
}

export const shape = defineBlock<Mesh>(
  'shape',
  1,
  {
    tall: ['squat forms', 'tall forms'],
    flat: ['forms as deep as they are wide', 'flattened forms'],
    full: ['slender forms', 'full forms'],
    area: ['spare forms', 'forms with many folds'],
    bending: ['broad, smooth surfaces', 'thin or knobbly parts'],
    outward: ['branches and hollows', 'rounded bodies'],
    level: ['upright surfaces', 'level surfaces'],
    spiky: ['compact forms', 'spikes and long limbs'],
    uneven: null,
    topHeavy: ['a heavy base', 'a heavy top'],
    leaning: ['poised forms', 'leaning forms'],
    flare: ['forms that taper upward', 'forms that spread upward'],
    mirrored: ['unlike sides', 'mirror symmetry'],
    reflected: ['a clear top and bottom', 'a top that mirrors the bottom'],
    radial: ['one-sided forms', 'radial symmetry'],
    lathed: null,
    sprawl: ['forms that take little room', 'forms that fill their space'],
    rough: ['a glossy finish', 'a matt finish'],
    metal: ['no metal', 'metal'],
  },
  (mesh) => {
    const { low, high, radius } = mesh.bounds
    const [width, height, depth] = high.map((end, axis) => (end - low[axis]) / (radius + TINY) + 0.01)
    const skin = skinOf(mesh)
    return {
      tall: Math.log(height / Math.max(width, depth)),
      flat: Math.abs(Math.log(width / depth)),
      full: Math.cbrt(skin.volume / ((4 / 3) * Math.PI)),
      area: Math.log(skin.area + 0.01),
      bending: Math.log1p(skin.bending),
      outward: skin.outward,
      level: skin.level,
      ...reachOf(skin),
      ...symmetriesOf(skin),
      rough: mesh.material.roughness,
      metal: mesh.material.metalness,
    }
  },
)
