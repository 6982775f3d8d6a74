// Reads and writes .cultivar files: one work as JSON, with any photographs that it needs.
import * as v from 'valibot'
import { aspectSchema, framingSchema } from '../phenotype/schemas.ts'
import { WHOLE, type Framing } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import { admit, migrate, parse, versionOf, type Specimen } from '../species/specimen.ts'
import { measurePhoto, photoIdOf, STORED_SIDE } from './photo.ts'

const VERSION = 1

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

const header = v.object({ cultivar: v.number() })
const file = v.object({
  species: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  title: v.optional(v.pipe(v.string(), v.maxLength(300))),
  artist: v.optional(v.pipe(v.string(), v.maxLength(300))),
  id: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'must be letters and digits'))),
  aspect: v.optional(aspectSchema, 1),
  framing: v.optional(framingSchema, WHOLE),
  genome: v.unknown(),
  photos: v.optional(v.record(v.string(), v.string()), {}),
})

function readPhoto([id, encoded]: [string, string]): [string, Uint8Array] {
  const bytes = Buffer.from(encoded, 'base64')
  if (photoIdOf(bytes) !== id) throw new Error('a photograph in it is damaged')
  const { width, height } = measurePhoto(bytes)
  if (Math.max(width, height) > STORED_SIDE)
    throw new Error(`a photograph in it is over ${STORED_SIDE} pixels a side`)
  return [id, bytes]
}

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error('it is damaged or cut short (not valid JSON)', { cause })
  }
}

export function readCultivar(text: string, name: string): Contents {
  const json = readJson(text)
  if (!v.is(header, json)) throw new Error('it is not a Cultivar file')
  if (json.cultivar > VERSION) throw new Error('it was made by a newer version of Cultivar')
  const { species, version, genome, title = name, artist, id, aspect, framing, photos } = parse(file, json)
  const specimen = admit(species, migrate(speciesById(species), genome, version))
  return {
    pieces: [{ ...specimen, title, aspect, framing, ...((id || artist) && { origin: { id, artist } }) }],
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
