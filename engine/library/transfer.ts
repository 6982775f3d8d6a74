// Copies rows from one library to another. Rows are known by their uids, so copying twice makes no duplicates.
import { LABEL_LIMITS, labelsSchema } from '../api/collection.ts'
import { settingsSchema } from '../api/settings.ts'
import { aspectSchema, framingSchema } from '../phenotype/schemas.ts'
import { speciesById } from '../species/index.ts'
import { parse } from '../species/specimen.ts'
import { settle } from '../studio/settings.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import { keepingOf, labelsOf, setKeeping, setLabels, type Labels } from './collection.ts'
import type { Database } from './database.ts'
import { parentsOf } from './lineage.ts'
import { addPhoto, getPhoto, getWork, observe, ratingOf } from './works.ts'

type Row = Record<string, string | number | null> & { id: number }
type Table = 'projects' | 'works' | 'generations'

/** Those that were made in it, and any from elsewhere that are on its grids. */
export const worksOfProject = (db: Database, project: number): number[] =>
  db.column(
    `SELECT id FROM works WHERE project = @project
     UNION SELECT work FROM generations JOIN members ON generation = id WHERE project = @project`,
    { project },
  )

/** Nothing that was written on either side is lost, but a work keeps the title that it has. */
function merged(own: Labels, other: Labels): Labels {
  const fuller = [own.notes, other.notes].find(
    (text) => text.includes(own.notes) && text.includes(other.notes),
  )
  return {
    title: own.title || other.title,
    tags: [...new Set([...own.tags, ...other.tags])].slice(0, LABEL_LIMITS.tags),
    notes: (fuller ?? `${own.notes}\n\n${other.notes}`).slice(0, LABEL_LIMITS.notes),
  }
}

function insertionInto(db: Database, table: string): { columns: string[]; into: string } {
  const columns = db.column<string>('SELECT name FROM pragma_table_info(?)', table)
  return { columns, into: `INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})` }
}

/** Use one within a single transaction on the receiving library. */
export class Transfer {
  private readonly from: Database
  private readonly to: Database
  private readonly isForeign: boolean
  private readonly inserts: Record<string, { columns: string[]; into: string }> = {}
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
    const { columns, into } = (this.inserts[table] ??= insertionInto(this.to, table))
    const values = columns.map((name) => (name === 'id' ? null : row[name]))
    return this.to.run(`INSERT OR ${onConflict} ${into}`, ...values)
  }

  private rowOf(table: Table, id: number): Row {
    const row = this.from.one<Row>(`SELECT * FROM ${table} WHERE id = ?`, id)
    if (!row) throw new Error('it is damaged: part of its lineage is missing')
    return row
  }

  /** The row's id in the receiving library, if it is there. */
  private find(table: Table, id: number, row?: Row): number | undefined {
    const found =
      this.ids[table].get(id) ??
      this.to.one<{ id: number }>(`SELECT id FROM ${table} WHERE uid = ?`, (row ?? this.rowOf(table, id)).uid)
        ?.id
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

  /** A genome's cost is checked whenever it is grown, so a long lineage need not be grown to come in. */
  private check(work: number): void {
    const { species, genome, framing } = getWork(this.from, work)
    parse(speciesById(species).schema, genome)
    parse(framingSchema, framing)
    this.labels(work)
  }

  private labels(work: number): Labels {
    const labels = labelsOf(this.from, work)
    return parse(labelsSchema, { ...labels, title: labels.title.slice(0, LABEL_LIMITS.title) })
  }

  /** It joins `home` unless its own project is there too. Parents that are not there are left behind. */
  work(id: number, home: number): number {
    const row = this.rowOf('works', id)
    const found = this.find('works', id, row)
    if (found) return found
    if (this.isForeign) this.check(id)
    for (const photo of photoIdsIn(`${row.genome}`)) this.photo(photo)
    const parents = parentsOf(this.from, id).flatMap((parent) => this.find('works', parent) ?? [])
    const work = this.add('works', row, { project: this.find('projects', Number(row.project)) ?? home })
    parents.forEach((parent, position) => this.insert('parents', { work, position, parent }))
    return work
  }

  private generation(row: Row, project: number): void {
    if (this.find('generations', row.id, row)) return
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
    const settings = settle(`${row.species}`, {
      ...parse(settingsSchema, JSON.parse(`${row.settings}`)),
      assist: null,
    })
    for (const photo of settings.photos) this.photo(photo)
    const project =
      this.find('projects', id) ??
      this.add('projects', row, {
        cursor: null,
        settings: JSON.stringify(settings),
        state: 'live',
        touched_at: Date.now(),
      })
    this.to.run("UPDATE projects SET state = 'live' WHERE id = ?", project)
    const works = [...new Set([...worksOfProject(this.from, id), ...guests])].sort((a, b) => a - b)
    for (const work of works) this.work(work, project)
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

  /** The keeps, stars and labels of the works that have been copied. They are not the receiver's own, so no critic learns from them. */
  keepsakes(): void {
    const marked = `SELECT work FROM collection UNION SELECT work FROM observations WHERE kind = 'rating'
      UNION SELECT id FROM works WHERE coalesce(title, tags, notes) IS NOT NULL`
    for (const id of this.from.column<number>(marked)) {
      const work = this.ids.works.get(id)
      if (!work) continue
      const [value, keeping] = [Math.round(ratingOf(this.from, id)), keepingOf(this.from, id)]
      if (value > 0 && value <= 5 && !ratingOf(this.to, work))
        observe(this.to, { work, generation: null, kind: 'rating', value, judge: 'imported' })
      setLabels(this.to, work, merged(labelsOf(this.to, work), this.labels(id)))
      if (keeping) parse(aspectSchema, keeping.aspect)
      setKeeping(this.to, work, keepingOf(this.to, work) ?? keeping)
    }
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
