// Puts a backup in a library's place. The library itself is set aside, never overwritten.
import { existsSync, renameSync } from 'node:fs'
import { stampOf } from './backups.ts'
import { connect } from './connection.ts'

/** Every connection holds a lock on the file for as long as it is open. */
function isInUse(library: string): boolean {
  if (!existsSync(`${library}-shm`)) return false
  const probe = connect(library, { timeout: 2000 })
  try {
    probe.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE')
    return false
  } catch (error) {
    return (error as { code: string }).code === 'SQLITE_BUSY'
  } finally {
    probe.close()
  }
}

/** With no replacement, the library starts afresh. Gives the name that the old one now has, if there was one. */
export function replaceLibrary(library: string, replacement: string | undefined): string | undefined {
  let aside: string | undefined
  if (existsSync(library)) {
    if (isInUse(library))
      throw new Error('another program, such as a show, has the library open; quit that first')
    const name = `${library}.set-aside-${stampOf(Date.now())}`
    for (let copy = 1; !aside || existsSync(aside); copy++)
      aside = copy > 1 ? `${name}-${copy}.db` : `${name}.db`
    // The log goes with it, since it may hold the latest work.
    for (const suffix of ['', '-wal', '-shm'])
      if (existsSync(library + suffix)) renameSync(library + suffix, aside + suffix)
  }
  if (replacement) renameSync(replacement, library)
  return aside
}
