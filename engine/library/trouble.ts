// Puts SQLite's failures into words that say what has happened, and what to do.
import { DAMAGED } from '../api/upkeep.ts'

const codeOf = (error: unknown): string => `${(error as { code?: string } | undefined)?.code}`

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))

const SAFE = 'Nothing that was saved is lost.'
const TROUBLES: [RegExp, string][] = [
  [
    /^SQLITE_(FULL|IOERR)/,
    `cannot be written, most likely because its disk is full. ${SAFE} Make room, and try again.`,
  ],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, `cannot be written: it or its folder is read-only. ${SAFE}`],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    `is busy, since another program is writing to it. ${SAFE} Try again in a moment.`,
  ],
]

/** Any other error is given back as it is. */
export function inWords(error: unknown, library: string): unknown {
  const trouble = isDamage(error)
    ? `${DAMAGED}, and has been left as it is. A backup can be restored in its place.`
    : TROUBLES.find(([codes]) => codes.test(codeOf(error)))?.[1]
  return trouble ? new Error(`The library at ${library} ${trouble}`, { cause: error }) : error
}
