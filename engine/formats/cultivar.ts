// Reads and writes .cultivar files: one work as JSON, with any photographs that it needs.
import * as v from 'valibot'
import { aspectSchema, framingSchema } from '../phenotype/schemas.ts'
import { WHOLE, type Framing } from '../phenotype/types.ts'
import { photoIdSchema } from '../species/contract.ts'
import { speciesById } from '../species/index.ts'
import { admit, migrate, parse, versionOf, type Specimen } from '../species/specimen.ts'
import { readVersioned } from './json.ts'
import { checkStoredPhoto } from './photo.ts'

const VERSION = 1
/** Each is decoded whole whenever the work is drawn. */
export const MOST_PHOTOS = 32

/** A work as it travels outside a library. */
export interface Piece extends Specimen {
  title: string
  aspect: number
  framing: Framing
  /** Its id in the library that it came from, and who bred it. */
  origin?: { id?: string; artist?: string }
}

/** The tracks of a MIDI file that could be its melody, and the one that was taken, counting from 1. */
export interface Melodies {
  names: string[]
  chosen: number
}

export interface Contents {
  melodies?: Melodies
  pieces: Piece[]
  photos: Map<string, Uint8Array>
}

const words = v.nullish(
  v.pipe(v.string('must be text in quotation marks'), v.maxLength(300, 'is over 300 characters')),
  '',
)
const file = v.object({
  species: v.pipe(v.string(), v.trim(), v.toLowerCase()),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  title: words,
  artist: words,
  id: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'must be letters and digits'))),
  aspect: v.optional(aspectSchema, 1),
  framing: v.optional(framingSchema, WHOLE),
  genome: v.unknown(),
  photos: v.optional(
    v.pipe(
      v.record(photoIdSchema, v.string()),
      v.maxEntries(MOST_PHOTOS, `it holds more than ${MOST_PHOTOS}`),
    ),
    {},
  ),
})

function readPhoto([id, encoded]: [string, string]): [string, Uint8Array] {
  const bytes = Buffer.from(encoded, 'base64')
  checkStoredPhoto(id, bytes)
  return [id, bytes]
}

export function readCultivar(text: string, name: string): Contents {
  const json = readVersioned(text, 'cultivar', VERSION, 'file')
  const { species, version, genome, title, artist, id, aspect, framing, photos } = parse(file, json)
  const specimen = admit(species, migrate(speciesById(species), genome, version))
  return {
    pieces: [
      {
        ...specimen,
        title: title || name,
        aspect,
        framing,
        ...((id || artist) && { origin: { id, artist: artist || undefined } }),
      },
    ],
    photos: new Map(Object.entries(photos).map(readPhoto)),
  }
}

export function writeCultivar(
  { species, title, origin, aspect, framing, genome }: Piece,
  photos: Contents['photos'],
): string {
  const encoded = Object.fromEntries(
    [...photos].map(([id, bytes]) => [id, Buffer.from(bytes).toString('base64')]),
  )
  const version = versionOf(speciesById(species))
  const fields = {
    cultivar: VERSION,
    species,
    version,
    title,
    ...(origin?.artist && { artist: origin.artist }),
    ...(origin?.id && { id: origin.id }),
    aspect,
    framing,
    genome,
    ...(photos.size && { photos: encoded }),
  }
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
  return `{\n${lines.join(',\n')}\n}\n`
}
