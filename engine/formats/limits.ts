// The checks that come before any parser sees a file.
import { readFile, stat } from 'node:fs/promises'

export const MB = 2 ** 20
export const UNKNOWN = 'it is not a kind of file that Cultivar opens'
/** Several times as many as the largest genome has. */
export const MOST_PARTS = 200_000

export async function readWithin(path: string, mostBytes: number, tooLarge?: string): Promise<Buffer> {
  const found = await stat(path)
  if (!found.isFile()) throw new Error(found.isDirectory() ? 'it is a folder, not a file' : UNKNOWN)
  if (found.size === 0) throw new Error('it is empty')
  if (found.size > mostBytes)
    throw new Error(tooLarge ?? `it is larger than the limit of ${mostBytes / MB} MB for its kind`)
  return readFile(path)
}

/** A parser spends far more on each part than its few bytes, so the signs that begin parts are counted first. */
export function checkParts(text: string, signs: RegExp, most = MOST_PARTS): void {
  const next = new RegExp(signs, 'g')
  for (let count = 1; next.test(text); count++)
    if (count > most) throw new Error(`it has more than ${most.toLocaleString('en')} parts`)
}
