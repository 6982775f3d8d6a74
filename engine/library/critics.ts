// Critics, and the evidence that they learn from.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Critic } from '../judges/critic/critic.ts'
import type { Prediction } from '../judges/critic/index.ts'
import type { Lens } from '../phenotype/descriptor/lens.ts'
import type { Image, Phenotype } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import { migrate, versionOf, type Specimen } from '../species/specimen.ts'
import type { Database } from './database.ts'
import { ARTIST } from './works.ts'

export interface StoredCritic {
  id: number
  follows: Phenotype['kind'] | null
  since: number
  seen: number
  /** `unaided` holds the committee's own scores, without the hunch. */
  record: (Prediction & { generation: number; unaided?: number[] })[]
  critic: Critic
}

/** Something that a critic is taught from. Without a rating it is simply liked. */
export type Exhibit = { rating?: number } & ({ image: Image } | (Specimen & { aspect: number }))

type Row = Omit<StoredCritic, 'record' | 'critic'> & { record: string; critic: string }
const fromRow = (row: Row): StoredCritic => ({
  ...row,
  record: JSON.parse(row.record),
  critic: JSON.parse(row.critic),
})

export const allCritics = (db: Database): StoredCritic[] =>
  db.all<Row>('SELECT * FROM critics ORDER BY follows IS NULL, id').map(fromRow)

export function findCritic(db: Database, id: number): StoredCritic | undefined {
  return db.all<Row>('SELECT * FROM critics WHERE id = ?', id).map(fromRow)[0]
}

export function getCritic(db: Database, id: number): StoredCritic {
  const found = findCritic(db, id)
  if (!found) throw new Error(`there is no critic ${id} in the library`)
  return found
}

export function criticFollowing(db: Database, kind: Phenotype['kind']): StoredCritic | undefined {
  return db.all<Row>('SELECT * FROM critics WHERE follows = ?', kind).map(fromRow)[0]
}

export function addCritic(
  db: Database,
  critic: Critic,
  follows: StoredCritic['follows'],
  exhibits: readonly Exhibit[] = [],
): number {
  const id = db.run('INSERT INTO critics (follows, critic) VALUES (?, ?)', follows, JSON.stringify(critic))
  for (const { rating, ...shown } of exhibits) {
    const [about, pixels] =
      'image' in shown
        ? [{ width: shown.image.width, height: shown.image.height }, deflateRawSync(shown.image.data)]
        : [{ ...shown, version: versionOf(speciesById(shown.species)) }, null]
    db.run('INSERT INTO exhibits VALUES (?, ?, ?, ?)', id, rating, JSON.stringify(about), pixels)
  }
  return id
}

export function updateCritic(db: Database, { id, since, seen, record, critic }: StoredCritic): void {
  const sql = 'UPDATE critics SET since = ?, seen = ?, record = ?, critic = ? WHERE id = ?'
  db.run(sql, since, seen, JSON.stringify(record), JSON.stringify(critic), id)
}

export function removeCritic(db: Database, id: number): void {
  db.run('DELETE FROM critics WHERE id = ?', id)
  db.run(
    "UPDATE projects SET settings = json_set(settings, '$.assist', NULL) WHERE settings ->> 'assist' = ?",
    id,
  )
}

export function exhibitsOf(db: Database, critic: number, most = -1): Exhibit[] {
  return db
    .all<{ rating: number | null; about: string; pixels: Buffer | null }>(
      'SELECT rating, about, pixels FROM exhibits WHERE critic = ? ORDER BY rowid LIMIT ?',
      ...[critic, most],
    )
    .map(({ rating, about: text, pixels }) => {
      const { version, ...about } = JSON.parse(text)
      const shown = pixels
        ? { image: { ...about, data: Uint8ClampedArray.from(inflateRawSync(pixels)) } }
        : { ...about, genome: migrate(speciesById(about.species), about.genome, version) }
      return { ...shown, rating: rating ?? undefined }
    })
}

export interface Remark {
  id: number
  work: number
  generation: number | null
  value: number
}

/** The person's latest observations of one kind, oldest first. No other judge's are ever given. */
export function remarksOn(
  db: Database,
  species: readonly string[],
  kind: string,
  since: number,
  most: number,
): Remark[] {
  return db
    .all<Remark>(
      `SELECT o.id, work, generation, value FROM observations o CROSS JOIN works ON works.id = work
       WHERE o.judge = ? AND kind = ? AND o.id > ? AND species IN (SELECT value FROM json_each(?))
       ORDER BY o.id DESC LIMIT ?`,
      ...[ARTIST, kind, since, JSON.stringify(species), most],
    )
    .reverse()
}

export const lastObservation = (db: Database): number =>
  db.one<{ id: number }>('SELECT coalesce(max(id), 0) AS id FROM observations')!.id

const keyOf = ({ side, blocks }: Lens): string => `${side} ${blocks}`

export function getDescriptor(db: Database, work: number, lens: Lens): Float32Array | undefined {
  const row = db.one<{ features: Buffer }>(
    'SELECT features FROM descriptors WHERE work = ? AND lens = ?',
    work,
    keyOf(lens),
  )
  return row && new Float32Array(Uint8Array.from(row.features).buffer)
}

export function setDescriptor(db: Database, work: number, lens: Lens, features: Float32Array): void {
  db.run(
    'INSERT OR REPLACE INTO descriptors VALUES (?, ?, ?)',
    work,
    keyOf(lens),
    new Uint8Array(features.buffer),
  )
}
