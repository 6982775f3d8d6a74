// Copies rows from one library to another. Rows are known by their uids, so copying twice makes no duplicates.
import { speciesById } from '../species/index.ts'
import { admit, migrate } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Database } from './database.ts'
import { addPhoto, getPhoto } from './works.ts'

type Row = Record<string, string | number | null> & { id: number }
type Table = 'projects' | 'works' | 'generations'

/** Use one within a single transaction on the receiving library. */
export class Transfer {
  private readonly from: Database
  private readonly to: Database
  private readonly isForeign: boolean
  private readonly columns: Record<string, string[]> = {}
  private readonly ids: Record<Table, Map<number, number>> = {
    projects: new Map(),
    works: new Map(),
    generations: new Map(),
  }

  /** Genomes from a foreign library are checked as those from any file are. */
  constructor(from: Database, to: Database, isForeign: boolean) {
    this.from = from
    this.to = to
    this.isForeign = isForeign
  }

  /** Only the columns that the receiving table has are named, whatever the other file holds. */
  private insert(table: string, row: Record<string, unknown>, onConflict = 'IGNORE'): number {
    const columns = (this.columns[table] ??= this.to
      .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
      .map(({ name }) => name))
    const sql = `INSERT OR ${onConflict} INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`
    return this.to.run(sql, ...columns.map((name) => (name === 'id' ? null : row[name])))
  }

  private rowOf(table: Table, id: number): Row {
    const row = this.from.one<Row>(`SELECT * FROM ${table} WHERE id = ?`, id)
    if (!row) throw new Error('it is damaged: part of its lineage is missing')
    return row
  }

  /** The row's id in the receiving library, if it is there. */
  private find(table: Table, id: number): number | undefined {
    const found =
      this.ids[table].get(id) ??
      this.to.one<{ id: number }>(`SELECT id FROM ${table} WHERE uid = ?`, this.rowOf(table, id).uid)?.id
    if (found) this.ids[table].set(id, found)
    return found
  }

  private add(table: Table, row: Row, changes: object): number {
    const id = this.insert(table, { ...row, ...changes }, 'ABORT')
    this.ids[table].set(row.id, id)
    return id
  }

  private known(table: Table, id: number): number {
    const found = this.find(table, id)
    if (!found) throw new Error('it is damaged: part of its lineage is missing')
    return found
  }

  workId = (id: number): number => this.known('works', id)
  generationId = (id: number): number => this.known('generations', id)

  photo(id: string): void {
    const bytes = getPhoto(this.to, id) ?? getPhoto(this.from, id)
    if (!bytes) throw new Error(`it uses a photograph (${id}) that it does not hold`)
    addPhoto(this.to, id, bytes)
  }

  /** It joins `home` unless its own project is there too. Parents that are not there are left behind. */
  work(id: number, home: number): number {
    const found = this.find('works', id)
    if (found) return found
    const row = this.rowOf('works', id)
    const [species, genome] = [`${row.species}`, `${row.genome}`]
    if (this.isForeign) admit(species, migrate(speciesById(species), JSON.parse(genome), Number(row.version)))
    for (const photo of photoIdsIn(genome)) this.photo(photo)
    const work = this.add('works', row, { project: this.find('projects', Number(row.project)) ?? home })
    const parents = this.from.all<{ parent: number }>(
      'SELECT parent FROM parents WHERE work = ? ORDER BY position',
      id,
    )
    parents
      .flatMap(({ parent }) => this.find('works', parent) ?? [])
      .forEach((parent, position) => this.insert('parents', { work, position, parent }))
    return work
  }

  private generation(row: Row, project: number): void {
    if (this.find('generations', row.id)) return
    const previous = row.previous && this.generationId(Number(row.previous))
    const generation = this.add('generations', row, { project, previous, next: null })
    this.to.run('UPDATE generations SET next = ? WHERE id = ?', generation, previous)
    for (const member of this.from.all<Row>('SELECT * FROM members WHERE generation = ?', row.id))
      this.insert('members', { ...member, generation, work: this.workId(Number(member.work)) })
    // The person's own picks stay behind, since another library's critic would take them for its owner's.
    for (const each of this.from.all<Row>(
      "SELECT o.* FROM members m JOIN observations o USING (work) WHERE m.generation = @id AND o.generation = @id AND kind = 'score'",
      { id: row.id },
    ))
      this.insert('observations', { ...each, generation, work: this.workId(Number(each.work)) })
  }

  /** With its works, its grids, and any works from elsewhere that are on them or named in `guests`. */
  project(id: number, guests: readonly number[] = []): number {
    const row = this.rowOf('projects', id)
    const settings = JSON.stringify({ ...JSON.parse(`${row.settings}`), assist: null })
    const project = this.find('projects', id) ?? this.add('projects', row, { cursor: null, settings })
    const works = this.from.all<{ id: number }>(
      `SELECT id FROM works WHERE project = @id UNION SELECT value FROM json_each(@guests)
       UNION SELECT work FROM generations JOIN members ON generation = id WHERE project = @id ORDER BY 1`,
      { id, guests: JSON.stringify(guests) },
    )
    for (const work of works) this.work(work.id, project)
    const isNewer = !!row.cursor && !this.find('generations', Number(row.cursor))
    for (const each of this.from.all<Row>('SELECT * FROM generations WHERE project = ? ORDER BY id', id))
      this.generation(each, project)
    if (isNewer)
      this.to.run(
        'UPDATE projects SET cursor = ?, touched_at = ? WHERE id = ?',
        this.generationId(Number(row.cursor)),
        Date.now(),
        project,
      )
    return project
  }

  /** A show's record of its works and visits. Where both libraries know a work, the one that has seen more of it wins. */
  evidence(from: number, show: number): void {
    for (const row of this.from.all<Row>('SELECT * FROM show_works WHERE show = ?', from)) {
      const work = this.workId(Number(row.work))
      const own = this.to.one<Row>('SELECT * FROM show_works WHERE show = ? AND work = ?', show, work)
      const fuller = own && Number(own.visits) > Number(row.visits) ? own : row
      this.insert(
        'show_works',
        { ...fuller, show, work, is_banned: own?.is_banned || row.is_banned },
        'REPLACE',
      )
    }
    for (const row of this.from.each<Row>('SELECT * FROM visits WHERE show = ?', from))
      this.insert('visits', {
        ...row,
        show,
        work: this.workId(Number(row.work)),
        music: row.music && this.workId(Number(row.music)),
      })
  }
}
