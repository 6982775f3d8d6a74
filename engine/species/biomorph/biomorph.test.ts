import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readAlbum } from '../../formats/album.ts'
import { skia } from '../../phenotype/canvas.ts'
import { conforms } from '../../testing/conformance.ts'
import { picture } from '../../testing/golden.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, outside } from '../../testing/outside.ts'
import { conceive } from '../conceive.ts'
import { NO_WISHES } from '../contract.ts'
import { copiesOf, growLines } from './embryology.ts'
import { CLASSIC } from './genome.ts'
import { biomorph } from './index.ts'

conforms(biomorph, import.meta.dirname)

const insect = {
  ...{
    shape: [10, 10, -40, 10, -10, -20, 80, -40],
    depth: 6,
    gradients: Array(10).fill('same'),
    segments: 1,
    spacing: 150,
  },
  ...{ mirrored: true, spokes: 'north', trickle: 10, mutationSize: 5, mutationChance: 10, ...CLASSIC },
}

test('the book’s insect grows as Dawkins’ rules say', () => {
  const lines = growLines(insect)
  expect(lines).toHaveLength(32)
  expect(lines.slice(0, 3).map(({ to }) => to)).toEqual([
    [0, 6],
    [5, 1],
    [9, -7],
  ])
})

test('segments alternate sides, and gradients change genes, spacing and width down the body', () => {
  const gradients = insect.gradients.with(3, 'swell').with(8, 'shrink').with(9, 'shrink')
  const lines = growLines({ ...insect, depth: 2, segments: 3, gradients })
  expect(lines.map(({ to, width }) => [...to, width].join(' '))).toEqual([
    '0 2 2',
    '1 1 1',
    '0 15 2',
    '0 19 2',
    '-1 18 1',
    '0 29 2',
    '0 35 2',
    '1 34 1',
  ])
})

test.each([
  ['north', false, 1],
  ['north', true, 2],
  ['north-south', false, 2],
  ['north-south', true, 4],
  ['radial', false, 4],
  ['radial', true, 8],
])('%s, mirrored %s, draws each line %i times', (spokes, mirrored, count) => {
  expect(new Set(copiesOf({ spokes, mirrored }).map((copy) => `${copy([1, 2])}`)).size).toBe(count)
})

test('breeding never arrives at four arms with no mirror', () => {
  let genome = { ...insect, spokes: 'radial' }
  for (let seed = 0; seed < 600; seed++) {
    genome = conceive(
      biomorph,
      { parents: [genome], strength: 1, vary: 'shape', wishes: NO_WISHES },
      seed,
    ).genome
    expect(genome.spokes === 'radial' && !genome.mirrored).toBe(false)
  }
})

/** The inked pixels of a region, centred and scaled to a unit box. */
function inkOf({ data, width }, [left, top, right, bottom]) {
  const paper = data[4 * (top * width + left)]
  const points = []
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      if (Math.abs(data[4 * (y * width + x)] - paper) > 60) points.push([x, y])
  }
  const spans = [0, 1]
    .map((axis) => points.map((point) => point[axis]))
    .map((all) => [Math.min(...all), Math.max(...all)])
  const size = Math.max(...spans.map(([low, high]) => high - low))
  return points.map((point) =>
    point.map((part, axis) => (part - (spans[axis][0] + spans[axis][1]) / 2) / size),
  )
}

function gap(a, b) {
  const oneWay = (from, to) =>
    from.reduce((sum, [x, y]) => sum + Math.min(...to.map(([u, v]) => Math.hypot(x - u, y - v))), 0) /
    from.length
  return Math.max(oneWay(a, b), oneWay(b, a))
}

async function screenshot(name) {
  const image = await skia().loadImage(outside(`biomorphs/Monochrome${name}.png`))
  const context = skia().createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height)
  return (x, y) =>
    inkOf(
      { data, width },
      [(x - 0.085) * width, (y - 0.13) * height, (x + 0.085) * width, (y + 0.13) * height].map(Math.round),
    )
}

test('Dawkins’ own biomorphs look as they do in his program', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const album = (name) => readAlbum(readFileSync(outside(`biomorphs/${name}`)))
  const pages = await Promise.all([1, 2].map((page) => screenshot(`AlbumAlphabetZooPage${page}`)))
  const pairs = album('Alphabet zoo').map((genome, at) => [
    genome,
    pages[Math.floor(at / 15)](0.1 + 0.2 * (at % 5), 0.224 + 0.307 * Math.floor((at % 15) / 5)),
  ])
  for (const [file, shot] of [
    ['Stunted', 'Stunted'],
    ['Chinese character', 'ChineseCharacter'],
    ['Handkerchief with bows', 'HankerchiefWithBows'],
  ]) {
    pairs.push([album(file)[0], (await screenshot(`Engineering${shot}`))(0.5, 0.53)])
  }
  const ours = pairs.map(([genome]) => inkOf(picture(biomorph.develop(genome), 72), [0, 0, 72, 72]))
  const gaps = (shift) => ours.map((ink, at) => gap(ink, pairs[(at + shift) % 27][1])).toSorted()
  // As a share of each figure's size. A pixel of the smallest figure in the screenshots is 0.05.
  expect(gaps(0).at(-1)).toBeLessThan(0.05)
  expect(gaps(1)[13]).toBeGreaterThan(0.1)
})
