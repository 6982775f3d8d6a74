// Checks, backs up and restores the library. None of it needs the library to open.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs'
import { copyFile, chmod } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Handlers } from './api.ts'
import { DAMAGED, type upkeepRequests } from './api/upkeep.ts'
import { concerning } from './failure.ts'
import { backupsOf, BACKUP_GAP_MS, isBackupDue } from './library/backups.ts'
import { replaceLibrary } from './library/restore.ts'
import type { Pool, Ticket } from './workers/pool.ts'

/** The first backup waits for the window to settle, and a short command makes none. */
const FIRST_BACKUP_MS = 20_000
const ASKED: Ticket = { urgency: 'now', long: true }

/** Gives a function that stops it. A backup that fails is tried again at the next look. */
export function backUpRegularly(pool: Pool, library: string): () => void {
  let timer = setTimeout(look, FIRST_BACKUP_MS).unref()
  async function look(): Promise<void> {
    timer = setTimeout(look, BACKUP_GAP_MS / 6).unref()
    try {
      const now = Date.now()
      if (isBackupDue(library, now))
        await pool.run('copyLibrary', { library, now }, { urgency: 'background', long: true })
    } catch (error) {
      console.warn(`The library could not be backed up: ${(error as Error).message}`)
    }
  }
  return () => clearTimeout(timer)
}

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }))
  return one.dev === other.dev && one.ino === other.ino
}

/** `release` closes the library, and stops whatever is using it. */
export function openUpkeep(
  pool: Pool,
  library: string,
  release: () => Promise<void>,
): Handlers<keyof typeof upkeepRequests> {
  /** A copy beside the library, which has been read through and found sound. */
  async function staged(path: string, copy: string): Promise<void> {
    if (statSync(path).isDirectory()) throw new Error('it is a folder, not a backup')
    // A library that was not closed has part of its contents in its log.
    for (const suffix of existsSync(`${path}-wal`) ? ['', '-wal'] : ['']) {
      await copyFile(path + suffix, copy + suffix)
      await chmod(copy + suffix, 0o644)
    }
    const { faults, works } = await pool.run('checkLibrary', copy, ASKED)
    if (faults.length > 0) throw new Error(`it is damaged, or is not a backup (${faults[0]})`)
    if (works === 0) throw new Error('it holds no works')
    await pool.run('copyLibrary', { library: copy, path: `${copy}.whole`, now: Date.now() }, ASKED)
  }

  return {
    checkLibrary: () => concerning(library, () => pool.run('checkLibrary', library, ASKED)),
    backups: () => backupsOf(library),

    async backUp({ path, overwrite }) {
      if (!existsSync(library)) throw new Error(`there is no library at ${library}`)
      const made = await concerning(path ?? library, () => {
        if (path && existsSync(path) && isSameFile(path, library))
          throw new Error('that is the library itself')
        if (path && existsSync(path) && !overwrite) throw new Error('there is a file of that name already')
        return pool.run('copyLibrary', { library, path, now: Date.now() }, ASKED)
      })
      if (!made) throw new Error(`The library at ${library} ${DAMAGED}, so it cannot be backed up.`)
      return made
    },

    async restore({ path }) {
      const copy = `${library}.${randomUUID()}.part`
      try {
        mkdirSync(dirname(library), { recursive: true })
        if (path) await concerning(path, () => staged(path, copy))
        await release()
        return replaceLibrary(library, path && `${copy}.whole`)
      } finally {
        for (const suffix of ['', '-wal', '-shm', '.whole']) rmSync(copy + suffix, { force: true })
      }
    },
  }
}
