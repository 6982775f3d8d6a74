import { expect, test } from 'vitest'
import { draw } from '../../phenotype/draw.ts'
import { plainView, windowOf } from '../../phenotype/view.ts'
import { texelsOf } from '../../testing/golden.ts'
import { difference, shrink } from '../../testing/measures.ts'
import { fieldOf, vocabularyExamples } from '../../testing/vocabulary.ts'
import { narrow, primitives } from '../primitives.ts'
import { drawRows, drawSpots } from './sampler.ts'

/** Runs a graph one number at a time, from the primitives' definitions. */
function interpret(graph, inputs, texels) {
  const values = [...inputs]
  const read = (value) => (typeof value === 'number' ? value : values[value.id])
  for (const { op, args, results } of graph.steps) {
    const given = args.map(read)
    let answers
    if (op === 'texel') answers = [texels[given[0]]]
    else if (typeof op === 'string') answers = [narrow(primitives[op].fold(...given), primitives[op].gives)]
    else if (!op.repeats) answers = interpret(op, given, texels)
    else {
      answers = given
      for (let turn = 0; turn < op.repeats; turn++) {
        const next = interpret(op, answers, texels)
        if (!(next.pop() > 0)) break
        answers = [...next, ...answers.slice(next.length)]
      }
    }
    results.forEach(({ id }, at) => (values[id] = answers[at]))
  }
  return graph.outputs.map(read)
}

const toByte = (value) =>
  primitives.round.fold(Math.fround(255 * Math.min(1, Math.max(0, Number.isFinite(value) ? value : 0))))

test.each(vocabularyExamples())(
  'the kernels for %s give the primitives’ own answers, hoisted or not',
  (_, { lisp }) => {
    const field = fieldOf(lisp)
    const [width, height, phase] = [7, 5, 0.25]
    const source = { graph: field.graph, phase, texels: texelsOf(field) }
    const frame = windowOf(plainView({ width, height }))
    const spots = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)])
    const expected = spots.flatMap(([column, row]) => {
      const inputs = [frame.left + (column + 0.5) * frame.pixel, frame.top + (row + 0.5) * frame.pixel, phase]
      return [...interpret(field.graph, inputs.map(Math.fround), source.texels).map(toByte), 255]
    })
    const bytes = (pixels) => [...new Uint8Array(pixels.buffer)]
    expect(bytes(drawRows(source, frame, { width, first: 0, count: height }, 1))).toEqual(expected)
    expect(
      bytes(drawSpots(source, frame, { corners: Float32Array.from(spots.flat()), offsets: [[0.5, 0.5]] })),
    ).toEqual(expected)
  },
)

const busy = fieldOf('(papercut (marble (quilt 2 4) .2 1 2 8) 6 .03)')

test.each([1, 3, 'edges'])('bands join without a seam, at samples = %s', (samples) => {
  const view = plainView({ width: 700, height: 41 }, samples)
  const bands = [
    [0, 13],
    [13, 1],
    [14, 27],
  ].map(([first, count]) => draw(busy, view, undefined, { first, count }).data)
  expect(
    Buffer.concat(bands.map((band) => Buffer.from(band))).equals(Buffer.from(draw(busy, view).data)),
  ).toBe(true)
})

test('N × N samples are a larger picture averaged, and smoothing only edges comes close to it', () => {
  const at = (side, samples) => draw(busy, plainView({ width: side, height: side }, samples))
  const truth = shrink(at(1024, 1), 8)
  expect(difference(at(128, 8), truth)).toBeLessThan(0.3)
  expect(difference(at(128, 'edges'), truth)).toBeLessThan(0.5 * difference(at(128, 1), truth))
})

test('a wider picture shows more and stretches nothing', () => {
  const [square, wide] = [64, 128].map((width) => draw(busy, plainView({ width, height: 64 })).data)
  for (const row of [0, 31, 63])
    expect(wide.slice(4 * (row * 128 + 32), 4 * (row * 128 + 96))).toEqual(
      square.slice(256 * row, 256 * (row + 1)),
    )
})
