// How well a critic taught from one person's ratings of paintings predicts that person's other ratings.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { Random } from '../engine/evolution/random.ts'
import { readPicture } from '../engine/formats/photo.ts'
import { cosine, momentsOf } from '../engine/judges/critic/algebra.ts'
import { opinionsOf, teach } from '../engine/judges/critic/index.ts'
import { skia } from '../engine/phenotype/canvas.ts'
import { DESCRIBED_SIDE, describeWith, PICTURE_BLOCKS } from '../engine/phenotype/descriptor/index.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, outside } from '../engine/testing/outside.ts'
import { median, milliseconds, print, sum } from './report.ts'

const SPLITS = 20
const TAUGHT = 140
const BASELINE_SIDE = 96
/** There are 940 critics to teach, so by default each gets less than the full effort. */
const EFFORT = Number(process.env.TASTE_EFFORT ?? 0.2)

const BASELINE = `
import json, sys
import numpy as np
sys.path.insert(0, sys.argv[1])
import taste
task = json.loads(sys.stdin.buffer.readline())
pixels = np.frombuffer(sys.stdin.buffer.read(), np.uint8).reshape(-1, ${BASELINE_SIDE}, ${BASELINE_SIDE}, 4)
k = taste.kernel(pixels[..., :3].astype(float))
print(json.dumps([[taste.predict(k, s['train'], s['test'], np.array(person)).tolist() for s in task['splits']]
                  for person in task['people']]))
`

interface Split {
  train: number[]
  test: number[]
}

/** Scores for the test paintings, by person and then by split. */
type Predictions = number[][][]

function readRatings(): { files: string[]; people: number[][] } {
  const lines = readFileSync(outside('paintings/ratings.csv'), 'utf8').trim().split(/\r?\n/).slice(1)
  const cells = lines.map((line) => line.split(','))
  const files = [...new Set(cells.map(([, file]) => file))].sort()
  const people = [...Map.groupBy(cells, ([rater]) => rater).values()].map((own) => {
    const ratings = new Map(own.map(([, file, rating]) => [file, Number(rating)]))
    return files.map((file) => ratings.get(file)!)
  })
  return { files, people }
}

async function squared(bytes: Buffer): Promise<Buffer> {
  const canvas = skia().createCanvas(BASELINE_SIDE, BASELINE_SIDE)
  const context = canvas.getContext('2d')
  context.imageSmoothingQuality = 'high'
  context.drawImage(await skia().loadImage(bytes), 0, 0, BASELINE_SIDE, BASELINE_SIDE)
  return Buffer.from(canvas.data())
}

async function baseline(
  pictures: Buffer[],
  people: number[][],
  splits: Split[],
): Promise<Predictions | undefined> {
  try {
    execFileSync('python3', ['-c', 'import numpy'], { stdio: 'ignore' })
  } catch {
    return undefined
  }
  const task = Buffer.from(`${JSON.stringify({ people, splits })}\n`)
  const input = Buffer.concat([task, ...(await Promise.all(pictures.map(squared)))])
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 26 } as const
  return JSON.parse(execFileSync('python3', ['-B', '-c', BASELINE, outside('../tools')], options))
}

function pearson(a: number[], b: number[]): number {
  const centred = (values: number[]): Float64Array => {
    const { mean } = momentsOf(values)
    return Float64Array.from(values, (value) => value - mean)
  }
  return cosine(centred(a), centred(b))
}

export async function taste(): Promise<void> {
  if (!hasOutsideData) return print('paintings', NO_OUTSIDE_DATA)
  const { files, people } = readRatings()
  const pictures = files.map((file) => readFileSync(outside(`paintings/${file}`)))
  const splits = Array.from({ length: SPLITS }, (_, seed): Split => {
    const order = new Random(seed).shuffled([...files.keys()])
    return { train: order.slice(0, TAUGHT), test: order.slice(TAUGHT) }
  })

  function report(label: string, predictions: Predictions): void {
    const each = people.map((ratings, person) => {
      const rs = splits.map(({ test }, at) =>
        pearson(
          predictions[person][at],
          test.map((row) => ratings[row]),
        ),
      )
      return sum(rs) / SPLITS
    })
    // The design was chosen on the first, third, fifth... person, so the others are the fairer test.
    const [all, first, second] = [each, ...[0, 1].map((half) => each.filter((_, at) => at % 2 === half))].map(
      (rs) => (sum(rs) / rs.length).toFixed(3),
    )
    print(
      `${label}: mean r of ${people.length} people`,
      `${all} (design half ${first}, other half ${second})`,
    )
  }

  const rows: Float32Array[] = []
  const describing = (await Promise.all(pictures.map((bytes) => readPicture(bytes, DESCRIBED_SIDE)))).map(
    (image) => milliseconds(() => rows.push(describeWith(PICTURE_BLOCKS, image))),
  )
  const families = PICTURE_BLOCKS.map(({ features }) => features.length)
  const taught = (ratings: number[], { train }: Split, seed: number, effort: number) =>
    teach({ rows, families, ratings: train.map((row) => ({ row, rating: ratings[row] })) }, { seed, effort })

  print(`describing a painting, ${rows[0].length} features`, `${median(describing).toFixed(1)} ms`)
  const teaching = people.slice(0, 5).map((ratings) => milliseconds(() => taught(ratings, splits[0], 0, 1)))
  print(`teaching ${TAUGHT} ratings at full effort`, `${median(teaching).toFixed(0)} ms`)
  const theirs = await baseline(pictures, people, splits)
  if (theirs) report('kernel ridge', theirs)
  else print('kernel ridge', 'skipped: it needs python3 and numpy')
  const ours = people.map((ratings) =>
    splits.map((split, seed) =>
      opinionsOf(
        taught(ratings, split, seed, EFFORT),
        split.test.map((row) => rows[row]),
      ).map(({ score }) => score),
    ),
  )
  report(`critic, effort ${EFFORT}`, ours)
}
