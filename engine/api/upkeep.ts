// The requests that look after the library's file.
import * as v from 'valibot'
import type { Backup } from '../library/backups.ts'
import type { Checkup } from '../library/check.ts'
import { path } from './values.ts'

export type { Backup }

/** In the message of any request that fails for that reason. */
export const DAMAGED = 'is damaged or is not a library'

export const upkeepRequests = {
  checkLibrary: v.object({}),
  backups: v.object({}),
  /** With no path, it joins the automatic ones. */
  backUp: v.object({ path: v.optional(path), overwrite: v.optional(v.boolean(), false) }),
  /** With no path, the library starts empty. */
  restore: v.object({ path: v.optional(path) }),
}

export interface UpkeepAnswers {
  checkLibrary: Checkup
  backups: Backup[]
  backUp: string
  /** Where the library was set aside. */
  restore: string | undefined
}
