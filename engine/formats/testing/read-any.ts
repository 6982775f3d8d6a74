// Gives a file to whichever reader the window would.
import { extname } from 'node:path'
import { merge } from '../../gallery/bundle.ts'
import type { Database } from '../../library/database.ts'
import { openCritic } from '../critic.ts'
import { openFile } from '../open.ts'
import { copyProject, readProject, type Copy } from '../project-file.ts'
import { openRatings } from '../ratings.ts'
import { openShowFile } from '../show.ts'

export const copyHere: Copy = async (...given) => copyProject(...given)

export function readAny(db: Database, path: string): Promise<unknown> {
  const readers = {
    '.csv': openRatings,
    '.json': openShowFile,
    '.critic': openCritic,
    '.cultivarproject': (path: string) => readProject(db, path, copyHere),
    '.cultivarshow': (path: string) => merge(db, path),
  }
  return (readers[extname(path)] ?? openFile)(path)
}
