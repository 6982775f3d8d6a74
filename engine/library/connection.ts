// Connections to a library's file that only read it.
import { createRequire } from 'node:module'
import type Sqlite from 'better-sqlite3'

/** "Cult", in the file's header. */
export const APPLICATION_ID = 0x43756c74

// Loaded on demand, so that commands which keep no library start sooner.
export const connect = (path: string, options?: Sqlite.Options): Sqlite.Database =>
  new (createRequire(import.meta.url)('better-sqlite3'))(path, options)

/** Looks through a read-only connection, since even closing a writable one can rewrite the file. */
export function peekAt<Result>(path: string, look: (peek: Sqlite.Database) => Result): Result {
  const peek = connect(path, { readonly: true, fileMustExist: true })
  try {
    return look(peek)
  } finally {
    peek.close()
  }
}

/** How many migrations a library has had, which is 0 for an empty file. Any other file is refused. */
export const versionAt = (path: string, newest: number): number =>
  peekAt(path, (peek) => {
    const isEmpty = peek.prepare('SELECT 1 FROM sqlite_schema').get() === undefined
    if (!isEmpty && peek.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw new Error('it is not a Cultivar library')
    const version = peek.pragma('user_version', { simple: true }) as number
    if (version > newest)
      throw new Error('it was saved by a newer version of Cultivar, and has been left as it is')
    return version
  })
