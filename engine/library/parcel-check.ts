// A parcel may have been made by anyone. Nothing is copied from one until it has passed these checks.
import type Sqlite from 'better-sqlite3'
import * as v from 'valibot'
import { MOST_PHOTOS } from '../formats/cultivar.ts'
import { MB } from '../formats/limits.ts'
import { checkStoredPhoto } from '../formats/photo.ts'
import { stateSchema } from '../formats/show-state.ts'
import { speciesById } from '../species/index.ts'
import { admit } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import { connect, peekAt, versionAt } from './connection.ts'
import type { Database } from './database.ts'
import { migrations } from './migrations.ts'
import { getWork } from './works.ts'

const damage = (cause: string): Error => new Error(`it is damaged: ${cause}`)

const schemaOf = (db: Sqlite.Database): string =>
  JSON.stringify(
    db.prepare('SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name LIMIT 500').all(),
  )

/** A view, a trigger or a computed column could run for ever, so this comes before any row is read or migrated. */
export function checkTables(path: string): void {
  const version = versionAt(path, migrations.length)
  const model = connect(':memory:')
  const wanted = schemaOf(model.exec(migrations.slice(0, version).join(';')))
  model.close()
  if (peekAt(path, schemaOf) !== wanted) throw damage('its tables are not those of Cultivar')
}

const LATEST_DATE = 8.64e15

/** What is wrong with a value, by the name or else the type of its column. The first that matches applies. */
const FAULTS: [column: RegExp, fault: string][] = [
  [
    /^(genome|framing|tags|settings|plan) |^state TEXT show/,
    `octet_length($) > ${4 * MB} OR NOT json_valid($)`,
  ],
  [/^(name|title|uid|species|variation|cause|day|pin) /, 'octet_length($) > 4000'],
  [/^position /, '$ NOT BETWEEN 0 AND 99'],
  [/^(version|number) /, '$ NOT BETWEEN 1 AND 1e9'],
  [/^\w+_at /, `abs($ + 0.0) > ${LATEST_DATE}`],
  [/ INTEGER |^(seconds|appeal|doubt) /, `abs($ + 0.0) > ${Number.MAX_SAFE_INTEGER}`],
  [/ TEXT /, `octet_length($) > ${MB}`],
  [/ BLOB /, `length($) > ${64 * MB}`],
]

function checkValues(db: Database): void {
  for (const table of db.column<string>("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
    const cases = db
      .all<{ name: string; type: string }>('SELECT name, type FROM pragma_table_info(?)', table)
      .map(({ name, type }) => {
        const fault = FAULTS.find(([column]) => column.test(`${name} ${type} ${table}`))?.[1] ?? 'false'
        return `WHEN ${fault.replaceAll('$', name)} THEN '${name}'`
      })
    const [column] = db.column(
      `SELECT CASE ${cases.join(' ')} END AS bad FROM ${table} WHERE bad NOTNULL LIMIT 1`,
    )
    if (column) throw damage(`one of its ${table} has an impossible ${column}`)
  }
}

const CONTRADICTIONS = {
  'part of its lineage is missing': 'pragma_foreign_key_check',
  'a grid follows one that it cannot':
    'generations g JOIN generations p ON p.id = g.previous WHERE p.id >= g.id OR p.project <> g.project',
  'a work is older than its parent': 'parents WHERE parent >= work',
  'its grid does not belong to it':
    'projects p JOIN generations g ON g.id = p.cursor WHERE g.project <> p.id',
  'a grid holds a work of another species': `generations g JOIN projects p ON p.id = g.project
    JOIN members ON generation = g.id JOIN works w ON w.id = work WHERE w.species <> p.species`,
}

/** Those that would be drawn first. Any other is checked whenever it is grown, so a long lineage need not be. */
const FOREMOST = `SELECT work FROM projects JOIN members ON generation = cursor
  UNION SELECT works.id FROM shows, json_each(plan, '$.founders') founder JOIN works ON works.uid = founder.value
  UNION SELECT work.value FROM shows, json_each(state, '$.herds') herd, json_each(herd.value, '$.works') work`

export function checkRows(db: Database): void {
  if (db.column('PRAGMA integrity_check(1)')[0] !== 'ok') throw new Error('it is damaged or cut short')
  checkValues(db)
  for (const [cause, rows] of Object.entries(CONTRADICTIONS))
    if (db.one(`SELECT 1 FROM ${rows}`)) throw damage(cause)

  for (const { id, bytes } of db.each<{ id: string; bytes: Buffer }>('SELECT id, bytes FROM photos'))
    checkStoredPhoto(id, bytes)
  for (const { genome } of db.each<{ genome: string }>(
    `SELECT genome FROM works WHERE instr(genome, '"photo"')`,
  ))
    if (photoIdsIn(genome).length > MOST_PHOTOS)
      throw damage(`a work uses more than ${MOST_PHOTOS} photographs`)
  const states = 'SELECT state FROM shows WHERE state NOTNULL UNION ALL SELECT state FROM show_days'
  for (const { state } of db.each<{ state: string }>(states))
    if (!v.is(stateSchema, JSON.parse(state))) throw damage('its show is in an impossible state')

  for (const work of db.column<number>(FOREMOST)) {
    const { species, genome } = getWork(db, work)
    // The other kinds are bounded by their schemas, and take far longer to grow.
    if (speciesById(species).kind === 'field') admit(species, genome)
  }
}
