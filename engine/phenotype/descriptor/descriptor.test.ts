import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { golden } from '../../testing/golden.ts'
import { boundsOf, vertexNormals } from '../mesh/surface.ts'
import type { Image, Mesh } from '../types.ts'
import { DESCRIBED_SIDE, describeWith, MESH_BLOCKS, PICTURE_BLOCKS, type Block } from './index.ts'
import { fineLayout } from './layout.ts'

type Paint = (x: number, y: number) => number | number[]

/** The short side spans 0 to 1, and so does each of red, green and blue. */
function painted(paint: Paint, width = DESCRIBED_SIDE, height = DESCRIBED_SIDE): Image {
  const data = new Uint8ClampedArray(4 * width * height).fill(255)
  const short = Math.min(width, height)
  for (let at = 0; at < width * height; at++) {
    const colour = paint(((at % width) + 0.5) / short, (Math.floor(at / width) + 0.5) / short)
    for (let c = 0; c < 3; c++) data[4 * at + c] = 255 * (typeof colour === 'number' ? colour : colour[c])
  }
  return { width, height, data }
}

const wave = (t: number) => 0.5 + 0.5 * Math.sin(t)
const swirl: Paint = (x, y) => [
  wave(9 * x * y + 1),
  wave(14 * Math.hypot(x - 0.3, y - 0.6)),
  +(x + 0.3 * y > 0.7),
]
function noise(seed: number): Paint {
  const random = new Random(seed)
  return () => [random.next(), random.next(), random.next()]
}

/** A closed surface round the origin, at the given distance in each direction. */
function globe(reach: (around: number, down: number) => number, stretch = [1, 1, 1], shift = 0): Mesh {
  const [rings, sectors] = [31, 47]
  const [points, indices]: number[][] = [[], []]
  for (let ring = 0; ring <= rings; ring++) {
    for (let sector = 0; sector < sectors; sector++) {
      const [around, down] = [(2 * Math.PI * sector) / sectors, (Math.PI * ring) / rings]
      const way = [Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around)]
      points.push(...way.map((part, axis) => shift + part * stretch[axis] * reach(around, down)))
      const [a, b] = [sector, (sector + 1) % sectors].map((each) => ring * sectors + each)
      if (ring < rings) indices.push(a, b, a + sectors, b, b + sectors, a + sectors)
    }
  }
  const surface = { positions: new Float32Array(points), indices: new Uint32Array(indices) }
  return {
    kind: 'mesh',
    ...surface,
    normals: vertexNormals(surface),
    colours: new Float32Array(points.length),
    material: { roughness: 0.4, metalness: 0.2 },
    bounds: boundsOf(surface),
    shadow: new Uint8Array(),
    body: [],
  }
}
const ball = globe(() => 1)
const burr = (around: number, down: number) =>
  1 + 2 * Math.max(0, Math.sin(5 * around) * Math.sin(4 * down)) ** 4

/** The feature that has this phrase, signed so that more means more of the phrase. */
function amountOf<Subject>(blocks: readonly Block<Subject>[], phrase: string, subject: Subject): number {
  const features = blocks.flatMap((block) => block.features)
  const at = features.findIndex(({ phrases }) => phrases?.includes(phrase))
  return describeWith(blocks, subject)[at] * (features[at].phrases![1] === phrase ? 1 : -1)
}

describe('pictures', () => {
  const upright: Paint = (x) => wave(40 * x)
  const slanted: Paint = (x, y) => wave(28 * (x + y))
  const rings: Paint = (x, y) => wave(40 * Math.hypot(x - 0.5, y - 0.5))
  const halves =
    (left: number[], right: number[]): Paint =>
    (x) =>
      x < 0.5 ? left : right
  const patch =
    (atX: number, atY: number): Paint =>
    (x, y) =>
      Math.hypot(x - atX, y - atY) < 0.2 ? wave(50 * x) : 0.5

  test.each<[string, Paint, Paint]>([
    ['vivid colour', () => [1, 0, 0], () => [0.6, 0.5, 0.5]],
    ['warm colour', () => [1, 0.6, 0], () => [0, 0.4, 1]],
    ['dark tones', () => 0.1, () => 0.8],
    ['plenty of blue', () => [0, 0.2, 1], () => [0, 0.8, 0.7]],
    ['plenty of red', () => [1, 0, 0], () => [1, 0.6, 0]],
    ['plenty of green', () => [0, 0.7, 0.2], () => [1, 1, 0]],
    ['opposite hues together', halves([0.9, 0.8, 0], [0.3, 0.3, 0.8]), halves([1, 0, 0], [1, 0.4, 0])],
    ['light marks on a dark ground', (x) => +(x < 0.1), (x) => +(x > 0.1)],
    ['light lines and specks', (x) => +(x % 0.25 < 0.02), (x) => +(x % 0.25 > 0.02)],
    ['fine detail', noise(1), swirl],
    ['large shapes', (x) => wave(8 * x), noise(1)],
    ['hard edges', (x) => +(wave(20 * x) > 0.5), (x) => wave(20 * x)],
    ['upright lines', upright, (x, y) => upright(y, x)],
    ['diagonals', slanted, upright],
    ['curves', rings, slanted],
    ['long straight lines', slanted, rings],
    ['lines in every direction', rings, upright],
    ['a rough grain', noise(1), rings],
    ['detail in clusters', patch(0.5, 0.5), upright],
    ['winding contours', (x, y) => wave(40 * x) * wave(40 * y), slanted],
    ['gradual shading', (x) => wave(20 * x), (x) => +(wave(20 * x) > 0.5)],
    ['mirror symmetry', (x, y) => swirl(Math.abs(x - 0.5), y), swirl],
    ['a central subject', patch(0.5, 0.5), patch(0.2, 0.2)],
    ['detail at the bottom', patch(0.5, 0.8), patch(0.5, 0.2)],
    ['parts that echo the whole', slanted, rings],
    ['light from above', (_, y) => 1 - y, (_, y) => y],
  ])('"%s" means what it says', (phrase, more, less) => {
    const [high, low] = [more, less].map((paint) => amountOf(PICTURE_BLOCKS, phrase, painted(paint)))
    expect(high).toBeGreaterThan(low + 0.02)
  })

  test.each([
    [1, 1],
    [2, 3],
    [96, 96],
    [3000, 1],
    [7, 900],
    [131, 97],
  ])('every value is finite at %i × %i', (width, height) => {
    for (const paint of [() => 0, () => 1, () => [0, 0, 1], noise(2), (x: number) => +(x > 0.5)]) {
      const row = describeWith(PICTURE_BLOCKS, painted(paint, width, height))
      expect(row.filter((value) => !(Math.abs(value) < 20))).toHaveLength(0)
    }
  })

  test('a larger copy is described much as the picture is', () => {
    const [usual, large, other] = [painted(swirl), painted(swirl, 288, 288), painted(rings)].map((image) =>
      describeWith(PICTURE_BLOCKS, image),
    )
    const gap = (row: Float32Array) => row.reduce((sum, value, at) => sum + Math.abs(value - usual[at]), 0)
    expect(gap(large)).toBeLessThan(gap(other) / 10)
  })
})

describe('forms', () => {
  test.each<[string, Mesh]>([
    ['tall forms', globe(() => 1, [1, 3, 1])],
    ['flattened forms', globe(() => 1, [1, 1, 0.2])],
    ['slender forms', globe(() => 1, [0.2, 1, 0.2])],
    ['spikes and long limbs', globe(burr)],
    ['thin or knobbly parts', globe(burr)],
    ['one-sided forms', globe(() => 1, [1, 1, 0.2])],
    ['a heavy base', globe((_, down) => (down < 0.3 ? 3 : 1))],
    ['a narrow waist', globe((_, down) => 0.3 + 0.7 * Math.cos(down) ** 2)],
    ['a narrow crown', globe((_, down) => (down < 0.3 ? 3 : 1))],
    ['reddish forms', { ...ball, colours: ball.positions.map((_, at) => +(at % 3 === 0)) }],
    [
      'forms that lighten upward',
      { ...ball, colours: ball.positions.map((_, at, all) => +(all[at - (at % 3) + 1] > 0)) },
    ],
  ])('"%s" means what it says', (phrase, mesh) => {
    expect(amountOf(MESH_BLOCKS, phrase, mesh)).toBeGreaterThan(amountOf(MESH_BLOCKS, phrase, ball) + 0.1)
  })

  test('size and position make no difference', () => {
    const [here, there] = [globe(burr), globe(burr, [7, 7, 7], 3)].map((mesh) =>
      describeWith(MESH_BLOCKS, mesh),
    )
    here.forEach((value, at) => expect(there[at]).toBeCloseTo(value, 1))
  })

  test('every value is finite for a point, a sheet or nothing', () => {
    for (const mesh of [globe(() => 0), globe(() => 1, [1, 0, 1]), { ...ball, indices: new Uint32Array() }])
      expect(describeWith(MESH_BLOCKS, mesh).every(Number.isFinite)).toBe(true)
  })
})

test("a block's output changes only with its version", () => {
  const outputs = <Subject>(blocks: readonly Block<Subject>[], subjects: Subject[]) =>
    blocks.map(({ name, version, describe }): [string, number[]] => [
      `${name} ${version}`,
      subjects.flatMap((subject) => Array.from(describe(subject), (value) => Number(value.toFixed(5)))),
    ])
  const now = new Map([
    ...outputs([...PICTURE_BLOCKS, fineLayout], [painted(swirl, 130, 96), painted(noise(3))]),
    ...outputs(MESH_BLOCKS, [globe(burr, [1, 1.4, 0.8])]),
  ])
  const stored = golden(join(import.meta.dirname, 'golden/blocks.json'), [...now.keys()], (name) =>
    now.get(name)!,
  )
  for (const [name, values] of now)
    expect(values, name).toEqual(stored[name].map((value) => expect.closeTo(value, 4)))
})
