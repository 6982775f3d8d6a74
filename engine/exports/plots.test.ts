import { readFileSync } from 'node:fs'
import { parseXml } from '@rgrove/parse-xml'
import { afterAll, expect, test } from 'vitest'
import { layersOf } from '../formats/plot.ts'
import { decode } from '../testing/files.ts'
import { difference } from '../testing/measures.ts'
import { exporter } from './testing/exporter.ts'
import { bytesFrom } from './testing/readers.ts'

const { ask, close, fromLibrary, founders } = exporter()
afterAll(close)

const line = (...[x1, y1, x2, y2]: number[]) => ({ from: [x1, y1], to: [x2, y2] })
const plot = (...pens) =>
  layersOf(
    pens.map((strokes, at) => ({ colour: `#00000${at}`, width: 0.1, strokes })),
    [-9, -9],
    [9, 9],
  )
const lengthOf = ({ paths }) =>
  paths.flat().reduce((sum, { from, to }) => sum + Math.hypot(to[0] - from[0], to[1] - from[1]), 0)

test('no line is drawn twice: not backwards, not in part, and not by another pen', () => {
  const curve = { ...line(0, 5, 2, 5), bend: [1, 6] }
  const [under, over] = plot(
    [line(0, 0, 4, 4), line(3, 3, 1, 1), line(2, 2, 6, 6), line(0, 0, 0, 0)],
    [line(5, 5, 7, 7), curve, { ...curve, from: curve.to, to: curve.from }],
  )
  expect(lengthOf(under)).toBeCloseTo(5 * Math.SQRT2)
  expect(lengthOf(over)).toBeCloseTo(2 * Math.SQRT2 + 2)
  expect([under.paths.length, over.paths.length]).toEqual([1, 2])
})

test('lines are joined into the fewest paths, and stop at the edge of the page', () => {
  const house = [
    line(0, 0, 2, 0),
    line(2, 2, 2, 0),
    line(0, 2, 2, 2),
    line(0, 0, 0, 2),
    line(0, 0, 2, 2),
    line(1, 3, 0, 2),
    line(1, 3, 2, 2),
  ]
  const [{ paths }] = plot(house)
  expect(paths.map(({ length }) => length)).toEqual([7])
  expect(paths[0].slice(1).map(({ from }) => from)).toEqual(
    paths[0].slice(0, -1).map(({ to }) => to.map((value) => expect.closeTo(value))),
  )
  expect(lengthOf(plot([line(-20, 1, 20, 1), line(10, 0, 12, 3)])[0])).toBeCloseTo(18)
  expect(plot([{ ...line(-1, 0, 1, 0), bend: [0, 30] }])[0].paths).toHaveLength(2)
})

test('an SVG is in millimetres, has a layer for each pen, and draws as the PNG does', async () => {
  for (const work of await founders('biomorph')) {
    await ask('frame', { work, framing: { x: 0.2, y: -0.1, zoom: 1.5 } })
    const options = { size: { width: 254, height: 127, unit: 'mm' }, dpi: 100 }
    const [svg, png] = [
      await fromLibrary(work, { ...options, format: 'svg' }),
      await fromLibrary(work, { ...options, format: 'png' }),
    ]
    expect(
      difference(await decode(bytesFrom('rsvg-convert', '-d', '100', '-p', '100', svg)), await decode(png)),
    ).toBeLessThan(3)

    const { attributes, children } = parseXml(readFileSync(svg, 'utf8')).root
    expect(attributes).toMatchObject({ width: '254mm', height: '127mm', viewBox: '0 0 254 127' })
    const [paper, ...pens] = children.filter(({ name }) => name === 'g').map((layer) => layer.attributes)
    expect(paper['inkscape:label']).toBe('% paper')
    expect(pens.map((pen) => parseInt(pen['inkscape:label']))).toEqual(pens.map((_, at) => at + 1))
    expect(new Set(pens.map((pen) => pen.stroke + pen['stroke-width'])).size).toBe(pens.length)
  }
})
