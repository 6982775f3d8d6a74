// Reads from a zip, and unpacks no more than is asked for, whatever the zip claims of itself.
import type Yauzl from 'yauzl'

const MOST_ENTRIES = 1000

interface Zipped {
  /** Unpacked. */
  size: number
  /** Its start, which may run a little past `bytes`. */
  read(bytes: number): Promise<Buffer>
}

const damaged = (cause: unknown): never => {
  throw new Error('the zip is damaged or cut short', { cause })
}

async function startOf(zip: Yauzl.ZipFile, entry: Yauzl.Entry, bytes: number): Promise<Buffer> {
  const parts: Buffer[] = []
  for await (const part of await zip.openReadStreamPromise(entry)) {
    parts.push(part)
    if ((bytes -= part.length) < 0) break
  }
  return Buffer.concat(parts)
}

export async function findInZip(bytes: Buffer, name: RegExp): Promise<Zipped[]> {
  const { fromBufferPromise } = await import('yauzl')
  const zip = await fromBufferPromise(bytes, { autoClose: false }).catch(damaged)
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`the zip holds more than ${MOST_ENTRIES} files`)
  return (await Array.fromAsync(zip.eachEntry()).catch(damaged))
    .filter(({ fileName }) => name.test(fileName))
    .map((entry) => ({
      size: entry.uncompressedSize,
      read: (most) => startOf(zip, entry, most).catch(damaged),
    }))
}
