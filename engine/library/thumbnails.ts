// Small pictures of works, in a file of their own beside the library. It is only a cache: whatever goes wrong
// with it, they are drawn again.
import { rmSync } from 'node:fs'
import { Database } from './database.ts'

const SCHEMA = [
  'CREATE TABLE thumbnails (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL) STRICT',
]
const MOST_BYTES = 64 * 2 ** 20

export class Thumbnails {
  private readonly path: string
  private readonly mostBytes: number
  private db: Database | undefined

  constructor(library: string, mostBytes = MOST_BYTES) {
    this.path = `${library}.thumbnails`
    this.mostBytes = mostBytes
  }

  private attempt<Result>(use: (db: Database) => Result): Result | undefined {
    try {
      if (!this.db) (this.db = new Database(this.path, SCHEMA)).run('PRAGMA synchronous = OFF')
      return use(this.db)
    } catch {
      this.clear()
    }
  }

  get(key: string): Uint8Array | undefined {
    return this.attempt((db) =>
      db.column<Uint8Array>('SELECT bytes FROM thumbnails WHERE key = ?', key).at(0),
    )
  }

  /** When it is full, the older half makes way. */
  set(key: string, bytes: Uint8Array): void {
    this.attempt((db) => {
      const [used] = db.column<number>(
        'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
      )
      if (used + bytes.length > this.mostBytes)
        db.run('DELETE FROM thumbnails WHERE id <= (SELECT (min(id) + max(id)) / 2 FROM thumbnails)')
      db.run('INSERT OR IGNORE INTO thumbnails (key, bytes) VALUES (?, ?)', key, bytes)
    })
  }

  close(): void {
    this.db?.close()
    this.db = undefined
  }

  clear(): void {
    this.close()
    try {
      for (const suffix of ['', '-wal', '-shm']) rmSync(this.path + suffix, { force: true })
    } catch {
      // Where nothing can be written, there is no cache.
    }
  }
}
