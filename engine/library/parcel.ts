// A parcel is a library in a file that travels: a show's bundle, or a project.
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { save } from '../formats/save.ts'
import { withScratchLibrary, type Database } from './database.ts'

const DAMAGED = 'it is damaged or cut short'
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

/** `kind` is what the file should be, for errors. The file itself is never changed. */
export async function readParcel<Result>(
  path: string,
  kind: string,
  read: (parcel: Database) => Result | Promise<Result>,
): Promise<Result> {
  const found = await stat(path)
  if (!found.isFile() || found.size > MOST_BYTES)
    throw new Error(`it is not a ${kind}, or is over the limit of 4 GB`)
  return withScratchLibrary(async (parcel) => {
    // A view could compute for ever, and a torn row could hold anything.
    const isSound =
      parcel.column("SELECT 1 FROM sqlite_schema WHERE type = 'view' OR sql LIKE 'CREATE VIRTUAL%'")
        .length === 0 && parcel.column('PRAGMA integrity_check(1)')[0] === 'ok'
    if (!isSound) throw new Error(DAMAGED)
    return read(parcel)
  }, path).catch((cause) => {
    if (cause.code === 'SQLITE_NOTADB') throw new Error(`it is not a ${kind}`, { cause })
    const isDamaged = cause instanceof SyntaxError || /^SQLITE_(CORRUPT|CONSTRAINT|ERROR)/.test(cause.code)
    throw isDamaged ? new Error(DAMAGED, { cause }) : cause
  })
}
