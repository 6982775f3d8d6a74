// A show has nobody to offer a backup to, so it takes the last good one itself.
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Ask } from '../api.ts'
import { DAMAGED } from '../api/upkeep.ts'
import { causeOf } from '../failure.ts'
import { dayOf } from './hours.ts'

const FLAGGED_MS = 7 * 24 * 3_600_000

export const tellsOfDamage = (error: unknown): boolean => causeOf(error).includes(DAMAGED)

/** Says what it did. A library that proves sound, or has no sound backup, is left as it is, and it says nothing. */
export async function recover(ask: Ask): Promise<string | undefined> {
  if ((await ask('checkLibrary', {})).ok) return undefined
  for (const { path } of await ask('backups', {})) {
    const aside = await ask('restore', { path }).catch(() => undefined)
    if (aside) return `the library was damaged, and is now ${aside}; the backup ${path} has taken its place`
  }
}

/** Staff are told for a week, since a ban made after the backup has to be made again. */
export function recoveryNotes(library: string): string[] {
  const times = readdirSync(dirname(library))
    .filter((name) => name.startsWith(`${basename(library)}.set-aside-`))
    .map((name) => statSync(join(dirname(library), name)).ctimeMs)
  const last = Math.max(...times)
  return Math.abs(Date.now() - last) < FLAGGED_MS
    ? [`The library was restored from a backup on ${dayOf(last)}. Check that no banned work has come back.`]
    : []
}
