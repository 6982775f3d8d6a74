// Copies of a library. Those that are made automatically lie in a folder beside it, and thin out as they age.
import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { peekAt } from './connection.ts'

export interface Backup {
  path: string
  madeAt: number
}

const HOUR = 3_600_000
export const BACKUP_GAP_MS = HOUR
/** The latest backup is kept from each of this many hours, days and weeks that have one. */
const KEPT = [
  { span: HOUR, count: 2 },
  { span: 24 * HOUR, count: 3 },
  { span: 168 * HOUR, count: 3 },
]
/** A backup must never take the room that the library needs. */
const SPARE_BYTES = 256 * 2 ** 20

const folderOf = (library: string): string => `${library}.backups`
export const stampOf = (moment: number): string =>
  new Date(moment).toISOString().slice(0, 19).replaceAll(':', '-')

/** Writes a whole copy or nothing, while others may go on writing. Every row is read, so damage stops it. */
export function copyLibrary(library: string, path: string): void {
  const partial = join(dirname(path), `.${randomUUID()}.part`)
  try {
    closeSync(openSync(partial, 'wx'))
    peekAt(library, (peek) => peek.prepare('VACUUM INTO ?').run(partial))
    const file = openSync(partial, 'r+')
    fsyncSync(file)
    closeSync(file)
    renameSync(partial, path)
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true })
  }
}

function addBackup(library: string, now: number, suffix = ''): string {
  const path = join(folderOf(library), `${stampOf(now)}Z${suffix}.db`)
  mkdirSync(dirname(path), { recursive: true })
  copyLibrary(library, path)
  return path
}

/** Newest first. */
export function backupsOf(library: string): Backup[] {
  const folder = folderOf(library)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, day, time] = name.match(/^([\d-]{10})T([\d-]{8})Z.*\.db$/) ?? []
      return day
        ? { path: join(folder, name), madeAt: Date.parse(`${day}T${time.replaceAll('-', ':')}Z`) }
        : []
    })
    .sort((a, b) => b.madeAt - a.madeAt)
}

/** These are never thinned out. */
export const backUpBeforeMigrating = (library: string, version: number): string =>
  addBackup(library, Date.now(), `-format-${version}`)

export function backUp(library: string, now: number): string {
  const path = addBackup(library, now)
  const rotating = backupsOf(library).filter((each) => each.path.endsWith('Z.db'))
  const kept = KEPT.flatMap(({ span, count }) =>
    [...Map.groupBy(rotating, ({ madeAt }) => Math.floor(madeAt / span)).values()]
      .slice(0, count)
      .map(([latest]) => latest.path),
  )
  // A clock that was once wrong leaves backups dated later than this one.
  for (const old of rotating) if (old.path !== path && !kept.includes(old.path)) rmSync(old.path)
  for (const name of readdirSync(folderOf(library)).filter((each) => each.includes('.part'))) {
    const leftover = join(folderOf(library), name)
    if (statSync(leftover).mtimeMs < now - HOUR) rmSync(leftover)
  }
  return path
}

/** Whether the library has changed since a backup of over an hour ago, and the disk has room for another. */
export function isBackupDue(library: string, now: number): boolean {
  const files = [library, `${library}-wal`].flatMap((path) => statSync(path, { throwIfNoEntry: false }) ?? [])
  const changedAt = Math.max(...files.filter(({ size }) => size > 0).map(({ mtimeMs }) => mtimeMs))
  const last = backupsOf(library).find(({ madeAt }) => madeAt <= now)?.madeAt ?? -Infinity
  const { bavail, bsize } = statfsSync(dirname(library))
  return now - last >= BACKUP_GAP_MS && changedAt > last && bavail * bsize > 2 * files[0].size + SPARE_BYTES
}
