// Opens the library file, brings it up to date, and runs statements on it.
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type Sqlite from 'better-sqlite3'
import { backUpBeforeMigrating } from './backups.ts'
import { APPLICATION_ID, connect, versionAt } from './connection.ts'
import { migrations } from './migrations.ts'

const LONGEST_WAIT_MS = 600_000

/** Uses a library that lasts only as long as its job: an empty one, or the file that `provide` puts in place. */
export async function withScratchLibrary<Result>(
  use: (db: Database) => Promise<Result>,
  provide?: (path: string) => Promise<void>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'cultivar-'))
  const path = join(folder, 'library.db')
  const remove = (): void => rmSync(folder, { recursive: true, force: true })
  let db: Database | undefined
  process.on('exit', remove)
  try {
    await provide?.(path)
    db = new Database(path)
    db.run('PRAGMA synchronous = OFF')
    return await use(db)
  } finally {
    db?.close()
    process.off('exit', remove)
    remove()
  }
}

export class Database {
  readonly path: string
  private readonly connection: Sqlite.Database
  private readonly statements = new Map<string, Sqlite.Statement>()

  constructor(path: string, steps = migrations) {
    this.path = path
    const version = existsSync(path) ? versionAt(path, steps.length) : 0
    if (version > 0 && version < steps.length) backUpBeforeMigrating(path, version)
    mkdirSync(dirname(path), { recursive: true })
    this.connection = connect(path)
    // Without FULL, a power cut could take back a generation that was already on screen.
    this.connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -2000',
    )
    if (version === steps.length) return
    this.transaction(() => {
      // Another program may have got there first.
      const done = this.connection.pragma('user_version', { simple: true }) as number
      for (const step of steps.slice(done)) this.connection.exec(step)
      this.connection.exec(`PRAGMA user_version = ${steps.length}; PRAGMA application_id = ${APPLICATION_ID}`)
    })
  }

  private prepared(sql: string): Sqlite.Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.connection.prepare(sql))
    return this.statements.get(sql)!
  }

  /** Gives the id of any row inserted. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid)
  }

  one<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.prepared(sql).all(...values) as Row[]
  }

  /** The first value of each row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.prepared(sql)
      .pluck()
      .all(...values) as Value[]
  }

  /** For more rows than should be held at once. */
  each<Row>(sql: string, ...values: unknown[]): Iterable<Row> {
    return this.prepared(sql).iterate(...values) as Iterable<Row>
  }

  transaction<Result>(steps: () => Result): Result {
    return this.connection.transaction(steps).immediate()
  }

  /** Reads the library as it stands, whoever writes meanwhile. It locks once, so many reads are far quicker too. */
  snapshot<Result>(steps: () => Result): Result {
    return this.connection.transaction(steps).deferred()
  }

  /** While one of our own threads writes, a write here waits its turn, where it would soon give up on a stranger. */
  async makingWayFor<Result>(writing: Promise<Result>): Promise<Result> {
    const usual = this.connection.pragma('busy_timeout', { simple: true })
    this.connection.pragma(`busy_timeout = ${LONGEST_WAIT_MS}`)
    try {
      return await writing
    } finally {
      if (this.connection.open) this.connection.pragma(`busy_timeout = ${usual}`)
    }
  }

  /** Folds the log into the file, which then holds everything. Gives its size in bytes. */
  settle(): number {
    this.connection.pragma('wal_checkpoint(TRUNCATE)')
    return this.one<{ bytes: number }>(
      'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
    )!.bytes
  }

  close(): void {
    this.connection.close()
  }
}
