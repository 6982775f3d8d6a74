import { killAtRandom } from '../e2e/kills.ts'
import { print } from './report.ts'

export async function kills(): Promise<void> {
  const faults = await killAtRandom(200, 2)
  print('faults in 200 kills', [faults.length, ...faults].join('\n    '))
}
