// Results go to standard output, and everything else to standard error.
import type { Written } from '../api.ts'

export function report({
  written = [],
  failures,
  notes = [],
}: Partial<Written> & Pick<Written, 'failures'>): void {
  for (const path of written) console.log(path)
  for (const line of [...notes, ...failures]) console.error(`cultivar: ${line}`)
  if (failures.length > 0) process.exitCode = 1
}
