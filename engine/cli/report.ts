// Results go to standard output, and everything else to standard error.
import type { Written } from '../api.ts'

/** A name could otherwise move the cursor or retitle the terminal. Within JSON, the escapes mean the same. */
const printable = (line: string): string =>
  line.replace(/(?!\t)\p{Cc}/gu, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`)

export function report({
  written = [],
  failures,
  notes = [],
}: Partial<Written> & Pick<Written, 'failures'>): void {
  for (const path of written) console.log(printable(path))
  for (const line of [...notes, ...failures]) console.error(`cultivar: ${printable(line)}`)
  if (failures.length > 0) process.exitCode = 1
}
