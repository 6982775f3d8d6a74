// Project files and show bundles that began sound, and were then tampered with.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { pack } from '../../gallery/bundle.ts'
import { enrol } from '../../gallery/enrolment.ts'
import { newState } from '../../gallery/state.ts'
import { withScratchLibrary } from '../../library/database.ts'
import { addGeneration } from '../../library/generations.ts'
import { updateProject } from '../../library/projects.ts'
import { updateShow } from '../../library/shows.ts'
import { allSpecies } from '../../species/index.ts'
import { fileWith, photograph } from '../../testing/files.ts'
import { scratchFolder } from '../../testing/scratch.ts'
import { photoIdOf } from '../photo.ts'
import { writeProject } from '../project-file.ts'
import { checkShow } from '../show.ts'
import { COSTLY_GENOME, deepGenome, VAST_PNG, type Hostile } from './hostile.ts'
import { copyHere } from './read-any.ts'

const KINDS = ['cultivarproject', 'cultivarshow'] as const
let made: Promise<Record<string, Buffer>> | undefined

/** Two works and two grids; the bundle has a photograph too. */
export const soundParcels = () =>
  (made ??= withScratchLibrary(async (db) => {
    const [founders, photos] = [[fileWith('a.lisp', 'x y')], [fileWith('a.png', photograph('png'))]]
    const show = await enrol(db, checkShow({ name: 'A', founders, photos }))
    const members = [1, 2].map((work) => ({ work, isParent: false, isPicked: false }))
    const grid = { project: show.project, number: 1, cause: 'opened', members }
    const previous = addGeneration(db, { ...grid, previous: null })
    updateProject(db, show.project, { cursor: addGeneration(db, { ...grid, previous }) })
    updateShow(db, show.id, { state: { ...newState(1), savedAt: 1 } })
    const path = join(scratchFolder(), 'parcel')
    return {
      cultivarproject: readFileSync(await writeProject(db, show.project, path, true, copyHere)),
      cultivarshow: readFileSync(await pack(db, show, path, true)),
    }
  }))

const tampered = (name: string, sql: string, cause: string, kinds: readonly string[] = KINDS): Hostile[] =>
  kinds.map((kind) => [
    `${name}.${kind}`,
    async () => {
      const path = fileWith(name, (await soundParcels())[kind])
      new Sqlite(path).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close()
      return readFileSync(path)
    },
    cause,
  ])

const ENDLESS = 'WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n'
const NOT_OURS = 'its tables are not those of Cultivar'
const FOR_SHOWS = ['cultivarshow']

export const HOSTILE_PARCELS: Record<string, Hostile[]> = {
  'projects and bundles with code in their tables': [
    tampered('view', `DROP TABLE parents; CREATE VIEW parents AS ${ENDLESS}`, NOT_OURS),
    tampered('trigger', `CREATE TRIGGER t AFTER UPDATE ON works BEGIN ${ENDLESS}; END`, NOT_OURS),
    tampered('computed', 'ALTER TABLE works ADD more ANY AS (hex(zeroblob(version * 1e6)))', NOT_OURS),
    tampered('unmigrated', 'PRAGMA user_version = 0', NOT_OURS),
  ].flat(),
  'projects and bundles with rows that lie': [
    tampered('circle', 'UPDATE generations SET previous = 2 WHERE id = 1', 'follows one that it cannot'),
    tampered('ancestor', 'INSERT INTO parents VALUES (1, 0, 2), (2, 0, 1)', 'older than its parent'),
    tampered('orphan', 'DELETE FROM works WHERE id = 1', 'part of its lineage is missing'),
    tampered('crowd', 'INSERT INTO members VALUES (1, 100000, 1, 0, 0, 0)', 'impossible position'),
    tampered('date', 'UPDATE works SET created_at = 9e15', 'impossible created_at'),
    tampered('name', 'UPDATE projects SET name = hex(zeroblob(1e6))', 'impossible name'),
    tampered('stranger', "UPDATE works SET species = 'form' WHERE id = 1", 'a work of another species'),
    tampered(
      'forged',
      "INSERT INTO photos VALUES ('0123456789abcdef', x'00')",
      'photograph in it is damaged',
    ),
    tampered(
      'vast',
      `INSERT INTO photos VALUES ('${photoIdOf(VAST_PNG)}', x'${VAST_PNG.toString('hex')}')`,
      'larger than 120 megapixels',
    ),
    tampered(
      'state',
      "UPDATE shows SET state = json_set(state, '$.herds.0', 7)",
      'impossible state',
      FOR_SHOWS,
    ),
    tampered('plan', "UPDATE shows SET plan = json_set(plan, '$.pace', 0)", 'pace: must be', FOR_SHOWS),
  ].flat(),
  'projects and bundles with deep or costly genomes': [
    ...allSpecies.map((species) =>
      tampered(
        species.id,
        `UPDATE projects SET species = '${species.id}';
         UPDATE works SET species = '${species.id}', genome = '${deepGenome(species)}'`,
        'impossible genome',
      ),
    ),
    tampered('costly', `UPDATE works SET genome = '${COSTLY_GENOME}'`, 'too long to draw'),
  ].flat(),
}
