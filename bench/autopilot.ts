// Whole autopilot runs through the command line: breeding, drawing, judging and storing.
import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { face } from '../engine/judges/measures/testing/pictures.ts'
import { skia } from '../engine/phenotype/canvas.ts'
import { allSpecies } from '../engine/species/index.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, picbreederSamples } from '../engine/testing/outside.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { cultivar, milliseconds, plainTimes, print, sum } from './report.ts'

function evolve(species: string, judge: string, generations: number, population: number, seed: number) {
  const library = join(scratchFolder(), 'library.db')
  const options = Object.entries({ species, judge, generations, population, seed, library })
  let output = ''
  const ms = milliseconds(
    () =>
      (output = cultivar(
        'evolve',
        '--json',
        ...options.flatMap(([name, value]) => [`--${name}`, `${value}`]),
      )),
  )
  return {
    rate: (1000 * generations * population) / ms,
    steps: output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    megabytes: statSync(library).size / 2 ** 20,
  }
}

function faceFile(): string {
  const canvas = skia().createCanvas(face.width, face.height)
  canvas.getContext('2d').putImageData(new (skia().ImageData)(face.data, face.width, face.height), 0, 0)
  const path = join(scratchFolder(), 'face.png')
  writeFileSync(path, canvas.encodeSync('png'))
  return path
}

export function autopilot(): void {
  if (!hasOutsideData) return print('', NO_OUTSIDE_DATA)
  const times = plainTimes(256, picbreederSamples('.xml'))
  const plain = (16_000 * times.length) / sum(times)
  print('plain-cppn, as 64² pictures', `${plain.toFixed(0)} a second`)
  const target = faceFile()
  for (const [name, judge] of Object.entries({ face: target, complexity: 'complexity' })) {
    for (const seed of [11, 12, 13]) {
      const { rate, steps, megabytes } = evolve('cppn', judge, 100, 150, seed)
      const cut =
        name === 'face'
          ? `, error cut ${(100 * (1 - (1 - steps.at(-1).best) / (1 - steps[0].best))).toFixed(0)}%`
          : ''
      print(
        `100 × 150 cppn, ${name}, seed ${seed}`,
        `${(rate / plain).toFixed(1)}× (${rate.toFixed(0)} a second), ${megabytes.toFixed(0)} MB${cut}`,
      )
    }
  }
  for (const { id } of allSpecies)
    print(`10 × 60 ${id}, complexity`, `${evolve(id, 'complexity', 10, 60, 11).rate.toFixed(0)} a second`)
}
