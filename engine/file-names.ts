// Names for the files that Cultivar writes.
import filenamify from 'filenamify'
import { plain } from './formats/label.ts'

/** File systems allow 255, and a name may yet gain a number, a frame and an extension. */
const MOST_NAME_BYTES = 180

/** A name that any file system accepts, without an extension. */
export function fileNameFor(title: string): string {
  let name = ''
  for (const { segment } of new Intl.Segmenter().segment(plain(title)))
    if (Buffer.byteLength(name + segment) <= MOST_NAME_BYTES) name += segment
    else break
  return filenamify(name.replace(/^[.\s]+/, '') || 'Untitled', { replacement: '-', maxLength: 255 })
}

export const hasExtension = (path: string, extension: string): boolean =>
  path.toLowerCase().endsWith(`.${extension}`)

/** A save dialog asks before replacing the very path that it gives, so one that this changes must replace nothing. */
export const withExtension = (path: string, extension: string): string =>
  hasExtension(path, extension) ? path : `${path}.${extension}`
