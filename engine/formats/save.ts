// Puts files on disk whole or not at all.
import { createHash, randomUUID } from 'node:crypto'
import { createReadStream, existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { dirname, format, join, parse } from 'node:path'

export type Bytes = string | Uint8Array | AsyncIterable<Uint8Array>

const unfinished = new Set<string>()
process.on('exit', () => unfinished.forEach((path) => rmSync(path, { force: true })))

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const part of createReadStream(path)) hash.update(part)
  return hash.digest('hex')
}

async function sameBytes(a: string, b: string): Promise<boolean> {
  return statSync(a).size === statSync(b).size && (await digestOf(a)) === (await digestOf(b))
}

/** Unless told to replace, it steps round a different file of the same name. Gives the path it used. */
export async function save(path: string, bytes: Bytes, replace: boolean): Promise<string> {
  const { dir, name, ext } = parse(path)
  const partial = join(dirname(path), `.${randomUUID()}.part`)
  unfinished.add(partial)
  try {
    await writeFile(partial, bytes)
    for (let copy = 1; ; copy++) {
      const target = copy === 1 ? path : format({ dir, name: `${name} (${copy})`, ext })
      if (replace || !existsSync(target)) {
        renameSync(partial, target)
        return target
      }
      if (await sameBytes(partial, target)) return target
    }
  } finally {
    await rm(partial, { force: true })
    unfinished.delete(partial)
  }
}
