// Opens any file that Cultivar reads, by its extension.
import { basename, extname } from 'node:path'
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import { effortSoFar } from '../field/graph.ts'
import { ROLL_ASPECT } from '../phenotype/score/types.ts'
import { WHOLE } from '../phenotype/types.ts'
import { pieceFromTune } from '../species/music/locks.ts'
import { admit } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import { readAlbum, RECORD_BYTES } from './album.ts'
import { readCultivar, type Contents } from './cultivar.ts'
import { MB, readWithin, UNKNOWN } from './limits.ts'
import { readLisp } from './lisp.ts'
import { carriesMark, readMark } from './marks.ts'
import { readMidi } from './midi/read.ts'
import { tuneIn } from './midi/tune.ts'
import { cleanPhoto, photoIdOf } from './photo.ts'
import { MOST_XML_BYTES, readPicbreeder, unzipPicbreeder } from './picbreeder.ts'

/** What growing all the genomes of one file may take. */
const MOST_EFFORT = 400_000

interface Reader {
  mostBytes: number
  read: (bytes: Buffer, name: string, track?: number) => Contents | Promise<Contents>
}

export const numbered = (name: string, at: number, count: number): string =>
  `${name}-${String(at + 1).padStart(Math.max(2, String(count).length), '0')}`

function piecesOf(species: string, genomes: unknown[], name: string): Contents {
  const before = effortSoFar()
  const pieces = genomes.map((genome, at, { length }) => {
    if (effortSoFar() - before > MOST_EFFORT)
      throw new Error(`together its works would take too long to draw; split it after the first ${at}`)
    const title = length > 1 ? numbered(name, at, length) : name
    return { ...admit(species, genome), title, aspect: 1, framing: WHOLE }
  })
  return { pieces, photos: new Map() }
}

const genomes = (
  species: string,
  mostBytes: number,
  read: (bytes: Buffer) => unknown[] | Promise<unknown[]>,
): Reader => ({ mostBytes, read: async (bytes, name) => piecesOf(species, await read(bytes), name) })

const lisp = genomes('expression', MB, (bytes) =>
  readLisp(decode(bytes)).map((tree) => ({ tree, palette: null })),
)

const photo: Reader = {
  mostBytes: 100 * MB,
  async read(bytes) {
    const clean = await cleanPhoto(bytes)
    return { pieces: [], photos: new Map([[photoIdOf(clean), clean]]) }
  },
}

const midi: Reader = {
  mostBytes: 4 * MB,
  read(bytes, title, track) {
    const { tune, tempo, melodies } = tuneIn(readMidi(bytes), track)
    const piece = {
      ...admit('music', pieceFromTune(tune, tempo)),
      title,
      aspect: ROLL_ASPECT,
      framing: WHOLE,
    }
    return { pieces: [piece], photos: new Map(), melodies }
  },
}

const readers = new Map<string, Reader>(
  Object.entries({
    '.cultivar': { mostBytes: 128 * MB, read: (bytes, name) => readCultivar(decode(bytes), name) },
    '.xml': genomes('cppn', MOST_XML_BYTES, (bytes) => [readPicbreeder(decode(bytes))]),
    '.zip': genomes('cppn', MOST_XML_BYTES, async (bytes) => [
      readPicbreeder(decode(await unzipPicbreeder(bytes))),
    ]),
    '.lisp': lisp,
    '.txt': lisp,
    '.mid': midi,
    '.midi': midi,
    '.jpg': photo,
    '.jpeg': photo,
    '.jfif': photo,
    '.png': photo,
    '.webp': photo,
  } satisfies Record<string, Reader>),
)

const MOST_BIOMORPHS = 1000

const album = genomes('biomorph', MB, (bytes) => {
  const biomorphs = readAlbum(bytes)
  if (!biomorphs) throw new Error(UNKNOWN)
  if (bytes.length > MOST_BIOMORPHS * RECORD_BYTES)
    throw new Error(`the album holds more than ${MOST_BIOMORPHS} biomorphs`)
  return biomorphs
})

export const isPicture = (path: string): boolean => readers.get(extname(path).toLowerCase()) === photo
export const isOpenable = (path: string): boolean => readers.has(extname(path).toLowerCase())
export const readPhotoFile = (path: string): Promise<Uint8Array> => readWithin(path, photo.mostBytes)

async function contentsOf(path: string, name: string, track?: number): Promise<Contents> {
  const known = readers.get(extname(path).toLowerCase())
  const { id, recipe } = await readMark(path)
  // Asking for one of a MIDI file's tracks is asking for its notes.
  if (recipe && !(known === midi && track)) return readCultivar(recipe, name)
  if (id && !known)
    throw new Error('it was exported without its recipe, so it opens only in the library that it came from')
  if (carriesMark(path) && !known)
    throw new Error('it was not exported from Cultivar, or has been changed since')
  const { mostBytes, read } = known ?? album
  return read(await readWithin(path, mostBytes, known ? undefined : UNKNOWN), name, track)
}

/** A photograph gives no pieces, only itself. An export that carries its recipe gives that work. */
export async function openFile(path: string, track?: number): Promise<Contents & { name: string }> {
  const name = basename(path, isOpenable(path) || carriesMark(path) ? extname(path) : '')
  const contents = await contentsOf(path, name, track)
  const missing = photoIdsIn(JSON.stringify(contents.pieces.map(({ genome }) => genome))).find(
    (id) => !contents.photos.has(id),
  )
  if (missing) throw new Error(`it uses a photograph (${missing}) that it does not hold`)
  return { ...contents, name }
}
