// Puts files on disk whole or not at all.
import { createHash, randomUUID } from 'node:crypto'
import { createReadStream, existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { open, readdir, rm } from 'node:fs/promises'
import { dirname, format, join, parse } from 'node:path'

/** Bytes for a particular place in a file, such as a header that can be filled in only at the end. */
export interface Placed {
  position: number
  data: Uint8Array
}
export type Bytes = string | Uint8Array | AsyncIterable<Uint8Array | Placed>

export interface Saving {
  signal?: AbortSignal
  /** Marks the half-written file, so that `sweep` can find it after a crash. */
  owner?: string
}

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

async function write(path: string, bytes: Bytes, signal?: AbortSignal): Promise<void> {
  const file = await open(path, 'wx')
  try {
    if (typeof bytes === 'string' || bytes instanceof Uint8Array) return await file.writeFile(bytes)
    let end = 0
    for await (const part of bytes) {
      signal?.throwIfAborted()
      const { position, data } = part instanceof Uint8Array ? { position: end, data: part } : part
      for (let done = 0; done < data.length;)
        done += (await file.write(data, done, data.length - done, position + done)).bytesWritten
      end = Math.max(end, position + data.length)
    }
    // A power cut must not leave a name on what took long to make, without the bytes behind it.
    await file.datasync()
  } finally {
    await file.close()
  }
}

/** Removes the half-written files of an owner that was killed. */
export async function sweep(folder: string, owner: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => []))
    if (name.startsWith(`.${owner}`) && name.endsWith('.part')) await rm(join(folder, name), { force: true })
}

/**
 * Unless told to replace, it steps round a different file of the same name. Gives the path it used.
 * A function is asked whether to replace only once the bytes are all written.
 */
export async function save(
  path: string,
  bytes: Bytes,
  replace: boolean | (() => boolean),
  { signal, owner = '' }: Saving = {},
): Promise<string> {
  const { dir, name, ext } = parse(path)
  const partial = join(dirname(path), `.${owner}${randomUUID()}.part`)
  unfinished.add(partial)
  try {
    await write(partial, bytes, signal)
    signal?.throwIfAborted()
    const replaces = typeof replace === 'function' ? replace() : replace
    for (let copy = 1; ; copy++) {
      const target = copy === 1 ? path : format({ dir, name: `${name} (${copy})`, ext })
      if (replaces || !existsSync(target)) {
        renameSync(partial, target)
        return target
      }
      if (await sameBytes(partial, target)) return target
    }
  } finally {
    // Where the folder itself is at fault, that is the failure to report.
    await rm(partial, { force: true }).catch(() => {})
    unfinished.delete(partial)
  }
}
