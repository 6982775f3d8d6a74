// Shows before simulated visitors.
import { TASTE_NAMES } from '../engine/api/gallery.ts'
import { testEngine } from '../engine/testing/library.ts'
import { cultivar, median, print, sum } from './report.ts'

const [FIRST_SEED, SEEDS] = [Number(process.env.FIRST_SEED ?? 101), Number(process.env.SEEDS ?? 20)]

async function weeks(indifferent: boolean) {
  const { ask, close } = testEngine()
  const rehearsals = TASTE_NAMES.map(async (taste) => {
    const runs = []
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++)
      runs.push(await ask('rehearse', { seed, taste, indifferent }))
    return runs
  })
  const byTaste = await Promise.all(rehearsals)
  await close()
  return [...byTaste.map((runs) => [runs[0].taste, runs] as const), ['all', byTaste.flat()] as const]
}

export async function rehearsal(): Promise<void> {
  print('medians', 'rank correlation, that of raw seconds, appeal gain, works well seen')
  for (const [taste, runs] of await weeks(false)) {
    const figures = ['rankCorrelation', 'rawRankCorrelation', 'appealGain', 'wellSeen'].map((name) =>
      median(runs.map((run) => run[name])),
    )
    print(`${taste}, ${runs.length} weeks`, figures.map((figure) => Number(figure.toFixed(2))).join(', '))
  }
}

export async function indifference(): Promise<void> {
  for (const [taste, runs] of await weeks(true))
    print(
      `${taste}, mean gain of ${runs.length} weeks`,
      (sum(runs.map(({ appealGain }) => appealGain)) / runs.length).toFixed(2),
    )
}

export function season(): void {
  const { memoryBytes, diskBytes, works, appealGain } = JSON.parse(
    cultivar('rehearse', '--days', '90', '--seed', `${FIRST_SEED}`, '--json'),
  )
  const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`
  print(
    'memory, every 15 days',
    memoryBytes
      .filter((_, day) => day % 15 === 14)
      .map(megabytes)
      .join(', '),
  )
  print('ninety days', `${megabytes(diskBytes)} of disk, ${works} works, gain ${appealGain.toFixed(1)}`)
}
