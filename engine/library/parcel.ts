// A parcel is a library in a file that travels: a show's bundle, or a project.
import { createReadStream } from 'node:fs'
import { stat, writeFile } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import { save } from '../formats/save.ts'
import { withScratchLibrary, type Database } from './database.ts'
import { checkRows, checkTables } from './parcel-check.ts'

const MOST_BYTES = 4 * 2 ** 30

export const writeParcel = (
  path: string,
  replace: boolean,
  fill: (parcel: Database) => unknown,
): Promise<string> =>
  withScratchLibrary(async (parcel) => {
    await fill(parcel)
    parcel.settle()
    return save(path, createReadStream(parcel.path), replace)
  })

/** Saves copying gigabytes of something else. */
const beginsAsLibrary = async (path: string): Promise<boolean> =>
  'SQLite format 3'.startsWith(await text(createReadStream(path, { end: 14 })))

/** `kind` is what the file should be, for errors. The file itself is never changed. */
export async function readParcel<Result>(
  path: string,
  kind: string,
  read: (parcel: Database) => Result | Promise<Result>,
): Promise<Result> {
  const found = await stat(path)
  if (!found.isFile() || !(await beginsAsLibrary(path))) throw new Error(`it is not a ${kind}`)
  if (found.size > MOST_BYTES) throw new Error('it is over the limit of 4 GB')
  return withScratchLibrary(
    async (parcel) => {
      checkRows(parcel)
      return read(parcel)
    },
    async (copy) => {
      await writeFile(copy, createReadStream(path))
      checkTables(copy)
    },
  ).catch((cause) => {
    const isDamaged = /^SQLITE_(CORRUPT|CONSTRAINT|ERROR|NOTADB)/.test(cause.code)
    throw isDamaged ? new Error('it is damaged or cut short', { cause }) : cause
  })
}
