// A work as it is shown and sent out: with a title, and in a frame.
import type { Piece } from '../formats/cultivar.ts'
import type { Database } from './database.ts'
import { getProject } from './projects.ts'
import { getWork, keptAspect, titleOf, type Work } from './works.ts'

export function pieceOf(db: Database, id: number): Work & Piece {
  const work = getWork(db, id)
  const aspect = keptAspect(db, id) ?? getProject(db, work.project).settings.aspect
  return { ...work, title: titleOf(db, id), aspect }
}
