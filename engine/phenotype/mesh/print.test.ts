import { readFileSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { parseXml } from '@rgrove/parse-xml'
import { unzipSync } from 'fflate'
import { validateBytes } from 'gltf-validator'
import { afterAll, expect, test } from 'vitest'
import { USUAL_PRINTING } from '../../api.ts'
import { Random } from '../../evolution/random.ts'
import { write3mf } from '../../formats/3mf.ts'
import { writeGlb } from '../../formats/glb.ts'
import { writeStl } from '../../formats/stl.ts'
import { coatOf } from '../../species/common/coat.ts'
import { develop } from '../../species/specimen.ts'
import { admesh, shownVolume, thinnestWall } from '../../testing/print-check.ts'
import { Rig } from '../../testing/rig.ts'
import { draw } from '../draw.ts'
import { plainView } from '../view.ts'
import { dress } from './dress.ts'
import { surfaceOf, unpinch } from './nets.ts'
import { printOf } from './print.ts'
import { volumeOf } from './surface.ts'

const rig = new Rig()
afterAll(() => rig.close())

function volumeFrom(field, side = 61) {
  const cell = 2.4 / (side - 1)
  const values = Float32Array.from({ length: side ** 3 }, (_, at) => {
    const cells = [at % side, Math.floor(at / side) % side, Math.floor(at / side ** 2)]
    return cells.some((index) => index < 2 || index > side - 3)
      ? cell
      : field(...cells.map((index) => index * cell - 1.2))
  })
  return { size: [side, side, side], origin: [-1.2, -1.2, -1.2], cell, values }
}

function meshFrom(field) {
  const volume = volumeFrom(field)
  const surface = surfaceOf(volume)
  return dress(
    surface,
    new Float32Array(surface.positions.length / 3),
    coatOf({ finish: 'bone', polish: 0, palette: null }),
    volume,
  )
}

const ball = (height, radius) => (x, y, z) => Math.hypot(x, y - height, z) - radius

async function checked(mesh, changes = {}) {
  const printing = { ...USUAL_PRINTING, height: 40, ...changes }
  const print = printOf(mesh, printing)
  const stl = writeStl(print)
  const report = await admesh(stl)
  expect(report).toMatchObject({ isClosed: true, parts: 1, bottom: 0 })
  expect(report.top).toBeCloseTo(printing.height, 3)
  expect(report.volume / print.volume).toBeCloseTo(1, 2)
  expect(thinnestWall(stl)).toBeGreaterThanOrEqual(printing.wall)
  return print
}

test('even pure noise, once unpinched, has a net in which each edge has just two triangles', () => {
  const random = new Random(1)
  const volume = volumeFrom(() => random.between(-0.03, 0.05), 20)
  const repeatedEdges = ({ indices }) =>
    indices.length -
    new Set(Array.from(indices, (from, at) => `${from} ${indices[at % 3 === 2 ? at - 2 : at + 1]}`)).size
  expect(repeatedEdges(surfaceOf(volume))).toBeGreaterThan(0)
  unpinch(volume)
  expect(repeatedEdges(surfaceOf(volume))).toBe(0)
})

test('loose parts are joined, not dropped', async () => {
  const mesh = meshFrom((...at) => Math.min(ball(-0.6, 0.4)(...at), ball(0.8, 0.2)(...at)))
  expect((await admesh(writeStl(mesh))).parts).toBe(2)
  expect((await checked(mesh)).volume / shownVolume(mesh, 40)).toBeCloseTo(1, 1)
})

test('a sealed void is filled', async () => {
  const { volume } = await checked(meshFrom((...at) => Math.abs(ball(0, 0.8)(...at)) - 0.2))
  expect(volume / ((4 / 3) * Math.PI * 20 ** 3)).toBeCloseTo(1, 1)
})

test.each([1.2, 3])('a thin blade is thickened to a wall of %d mm', async (wall) => {
  const blade = meshFrom((x, y, z) => Math.max(Math.abs(z) - 0.015, Math.hypot(x, y) - 1))
  expect(thinnestWall(writeStl(blade)) * 20).toBeLessThan(1)
  const { size } = await checked(blade, { wall })
  expect(size[2]).toBeLessThan(2 * wall)
})

test('a foot gives a flat area to stand on', async () => {
  const onGround = ({ positions }) => positions.filter((y, at) => at % 3 === 1 && y < 0.001).length
  const mesh = meshFrom(ball(0, 1))
  expect(onGround(await checked(mesh))).toBeLessThan(20)
  expect(onGround(await checked(mesh, { foot: true }))).toBeGreaterThan(1000)
})

test('a foot reaches under both the lowest point and the weight of a form that leans', async () => {
  const rod = (x, y, z) => Math.max(Math.hypot((x - y) / Math.SQRT2, z) - 0.06, Math.abs(x + y) - 1.6)
  const { positions, size } = await checked(
    meshFrom((x, y, z) => Math.min(rod(x, y, z), Math.hypot(x - 0.6, y - 0.6, z) - 0.4)),
    { foot: true },
  )
  const ground = positions.filter((_, at) => at % 3 === 0 && positions[at + 1] < 0.001)
  const head = positions[positions.findIndex((y, at) => at % 3 === 1 && y > 39.9) - 1]
  expect(ground.reduce((a, b) => Math.min(a, b))).toBeLessThan(2 - size[0] / 2)
  expect(ground.reduce((a, b) => Math.max(a, b))).toBeGreaterThan(head)
})

test('walls too thick for the height are refused in words', () => {
  expect(() => printOf(meshFrom(ball(0, 1)), { height: 15, wall: 10, foot: false })).toThrow(
    'too thick for a height of 15 mm',
  )
})

test.each(['form', 'solid'])(
  '%s founders print soundly and whole, and pass the Khronos validator',
  async (species) => {
    for (const { genome } of await rig.breed(species, 5, { count: 4 })) {
      const mesh = develop({ species, genome })
      expect((await checked(mesh, { height: 50 })).volume).toBeGreaterThan(0.95 * shownVolume(mesh, 50))
      const { issues, info } = await validateBytes(
        new Uint8Array(await buffer(writeGlb(mesh, 'A "form"', 50))),
      )
      expect([issues.numErrors, issues.numWarnings, info.materialCount, info.maxAttributes]).toEqual([
        0, 0, 1, 3,
      ])
    }
  },
)

test('a 3MF holds the same solid, in millimetres with z upward', () => {
  const print = printOf(
    meshFrom((x, y, z) => Math.hypot(2 * x, y, 4 * z) - 1),
    { ...USUAL_PRINTING, height: 40 },
  )
  const files = unzipSync(write3mf(print))
  const roots = Object.values(files).map((bytes) => parseXml(Buffer.from(bytes).toString()).root)
  expect(roots.map(({ name }) => name)).toEqual(['Types', 'Relationships', 'model'])
  const within = (element) =>
    (element.children ?? []).flatMap((child) =>
      child.name === 'vertex' || child.name === 'triangle' ? [child] : within(child),
    )
  const numbers = (name) =>
    within(roots[2]).flatMap((element) =>
      element.name === name ? Object.values(element.attributes).map(Number) : [],
    )
  const positions = numbers('vertex')
  const extents = [0, 1, 2].map((axis) =>
    Math.round(positions.reduce((most, part, at) => (at % 3 === axis ? Math.max(most, part) : most), 0)),
  )
  expect([roots[2].attributes.unit, extents]).toEqual(['millimeter', [20, 10, 40]])
  expect(volumeOf({ positions, indices: numbers('triangle') }) / print.volume).toBeCloseTo(1, 3)
})

test('the engine draws a form framed by its bounds, over a shadow, with no seams between bands', () => {
  const view = plainView({ width: 100, height: 100 }, 2)
  const [large, small] = [ball(0, 1), ball(0.4, 0.5)].map((field) => draw(meshFrom(field), view).data)
  const red = (data, x, y) => data[4 * (100 * y + x)]
  for (const data of [large, small]) {
    expect([red(data, 1, 50), red(data, 98, 50), red(data, 8, 50) > 100, red(data, 50, 98) < 50]).toEqual([
      66,
      66,
      true,
      true,
    ])
  }
  const band = draw(meshFrom(ball(0, 1)), view, undefined, { first: 40, count: 20 }).data
  expect(band.every((byte, at) => Math.abs(byte - large[4 * 100 * 40 + at]) <= 1)).toBe(true)
})

test.each(JSON.parse(readFileSync(new URL('golden/spiky-solids.json', import.meta.url), 'utf8')))(
  'a solid with fine spikes is printed at its full size: %#',
  (genome) => {
    const mesh = develop({ species: 'solid', genome })
    expect(printOf(mesh, { height: 80, wall: 1.2, foot: false }).volume).toBeGreaterThan(
      0.97 * shownVolume(mesh, 80),
    )
  },
)
