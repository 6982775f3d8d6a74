// Reads a whole library, without changing it, and says what is wrong with it.
import { existsSync } from 'node:fs'
import type Sqlite from 'better-sqlite3'
import { causeOf } from '../failure.ts'
import { photoIdOf } from '../formats/photo.ts'
import { speciesById } from '../species/index.ts'
import { migrate, parse } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import { peekAt, versionAt } from './connection.ts'
import { migrations } from './migrations.ts'
import { isDamage } from './trouble.ts'

export interface Checkup {
  ok: boolean
  works: number
  generations: number
  faults: string[]
}

const MOST_FAULTS = 20

function* faultsIn(peek: Sqlite.Database): Generator<string> {
  const rows = <Row>(sql: string): Iterable<Row> => peek.prepare(sql).iterate() as Iterable<Row>
  for (const { integrity_check: line } of rows<{ integrity_check: string }>('PRAGMA integrity_check'))
    if (line !== 'ok') yield line.replaceAll('\n', ' ')
  for (const { table, parent } of rows<{ table: string; parent: string }>('PRAGMA foreign_key_check'))
    yield `a row of ${table} refers to one of ${parent} that is missing`

  const photos = new Set<string>()
  for (const { id, bytes } of rows<{ id: string; bytes: Uint8Array }>('SELECT id, bytes FROM photos')) {
    photos.add(id)
    if (photoIdOf(bytes) !== id) yield `photograph ${id} is damaged`
  }
  type Work = { id: number; species: string; version: number; genome: string }
  for (const { id, species, version, genome } of rows<Work>(
    'SELECT id, species, version, genome FROM works',
  )) {
    try {
      parse(speciesById(species).schema, migrate(speciesById(species), JSON.parse(genome), version))
      if (photoIdsIn(genome).some((photo) => !photos.has(photo))) throw new Error('its photograph is missing')
    } catch (error) {
      yield `work ${id}: ${causeOf(error)}`
    }
  }
}

export function checkLibrary(path: string): Checkup {
  if (!existsSync(path)) throw new Error('there is no such file')
  const found = { works: 0, generations: 0, faults: [] as string[] }
  try {
    if (versionAt(path, migrations.length) > 0)
      peekAt(path, (peek) => {
        // One snapshot, whoever is writing.
        peek.exec('BEGIN')
        for (const table of ['works', 'generations'] as const)
          found[table] = peek.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number
        for (const fault of faultsIn(peek)) if (found.faults.push(fault) === MOST_FAULTS) break
      })
  } catch (error) {
    if (!isDamage(error)) throw error
    found.faults.push(causeOf(error))
  }
  return { ok: found.faults.length === 0, ...found }
}
