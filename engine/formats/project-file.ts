// A project file is a library that holds one project, with every ancestor of its works.
import type { Database } from '../library/database.ts'
import { followLine, membersOf } from '../library/generations.ts'
import { ancestryOf } from '../library/lineage.ts'
import { readParcel, writeParcel } from '../library/parcel.ts'
import { allProjects, getProject } from '../library/projects.ts'
import { Transfer, worksOfProject } from '../library/transfer.ts'

/** `copyProject`, done on a thread. */
export type Copy = (...given: Parameters<typeof copyProject>) => Promise<number>

export function copyProject(from: Database, to: Database, id: number, isForeign: boolean): number {
  return to.transaction(() => {
    const transfer = new Transfer(from, to, isForeign)
    const project = transfer.project(id, ancestryOf(from, worksOfProject(from, id)))
    transfer.keepsakes()
    const { cursor } = getProject(to, project)
    if (membersOf(to, cursor).length === 0) throw new Error('it is damaged: its grid is empty')
    followLine(to, cursor)
    return project
  })
}

export const writeProject = (
  db: Database,
  project: number,
  path: string,
  replace: boolean,
  copy: Copy,
): Promise<string> => writeParcel(path, replace, (parcel) => copy(db, parcel, project, false))

/** Gives the project's id in the library. */
export const readProject = (db: Database, path: string, copy: Copy): Promise<number> =>
  readParcel(path, 'Cultivar project', (parcel) => {
    const [project] = allProjects(parcel)
    if (!project) throw new Error('it holds no project')
    return copy(parcel, db, project.id, true)
  })
