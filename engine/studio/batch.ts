// The requests that need no library: breeding and exporting loose files, and showing what species look like.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { USUAL_PRINTING, type Checked, type Handlers } from '../api.ts'
import { openCriticFiles, type CriticFileRequest } from '../critics/files.ts'
import { seedFrom } from '../evolution/random.ts'
import { concerning, eachFile } from '../failure.ts'
import type { Piece } from '../formats/cultivar.ts'
import { exportFiles, type ExportOptions } from '../formats/export.ts'
import { numbered, openFile } from '../formats/open.ts'
import { save } from '../formats/save.ts'
import type { Recorder } from '../formats/wav.ts'
import { moves } from '../phenotype/draw.ts'
import { WHOLE } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { NO_WISHES } from '../species/contract.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { Darkroom } from '../workers/darkroom.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import { Painter } from '../workers/painter.ts'
import type { Pool } from '../workers/pool.ts'
import { raise } from './nursery.ts'
import { freshSeed, infoOf, settle } from './settings.ts'

export type LooseRequest =
  'species' | 'example' | 'newFiles' | 'breedFiles' | 'exportFile' | CriticFileRequest

type Destination = Pick<Checked<'exportFile'>, 'out' | 'overwrite'>
type Litter = Omit<Checked<'breedFiles'>, 'paths'> & { species: string; name: string; photos: string[] }

const EXAMPLES = { count: 4, parents: [], strength: 0, vary: null, wishes: NO_WISHES, aspect: 1 }
const WRITING_AT_ONCE = 8

export function openBatch(pool: Pool, record: Recorder): Handlers<LooseRequest> {
  const painter = new Painter(pool, new Darkroom())
  const claims = new Map<string, Promise<unknown>>()
  const examples = new Map<string, Promise<Hatchling[]>>()

  async function read(path: string, track: number | undefined, notes: string[]): ReturnType<typeof openFile> {
    const file = await openFile(path, track)
    const { names = [], chosen = 0 } = file.melodies ?? {}
    if (names.length > 1 && !track)
      notes.push(
        `${path}: the melody is taken from ${chosen}; --track chooses among ${names.map((name, at) => `${at + 1} (${name})`).join(', ')}`,
      )
    painter.darkroom.lend(file.photos)
    return file
  }

  async function write(
    pieces: Piece[],
    nameOf: (at: number) => string,
    options: ExportOptions & Destination,
  ): Promise<string[]> {
    const { out, overwrite, format } = options
    const written: string[] = []
    for (let from = 0; from < pieces.length; from += WRITING_AT_ONCE) {
      const contents = pieces.slice(from, from + WRITING_AT_ONCE).flatMap((piece, at) =>
        exportFiles({ painter, record }, piece, options).map(({ suffix, bytes }) => ({
          name: nameOf(from + at) + suffix,
          bytes,
        })),
      )
      await concerning(`cannot make the folder ${out}`, () => mkdir(out, { recursive: true }))
      const saving = contents.map(({ name, bytes }) => {
        const path = join(out, `${name}.${format}`)
        // Overwriting is for files from before, never for one that was just written.
        const earlier = claims.get(path)
        const saved = Promise.allSettled([earlier]).then(() => save(path, bytes, overwrite && !earlier))
        claims.set(path, saved)
        return concerning(path, () => saved)
      })
      // Let them all finish or tidy up before any failure is reported.
      await Promise.allSettled(saving)
      written.push(...(await Promise.all(saving)))
    }
    return written
  }

  async function breed(parents: Piece[], litter: Litter): Promise<string[]> {
    const {
      species,
      count,
      seed = freshSeed(),
      animated = parents.some((parent) => moves(develop(parent))),
    } = litter
    const { tune } = speciesById(species)
    if (!tune && (litter.lockMelody || Object.values(litter.music ?? {}).some((lock) => lock !== undefined)))
      throw new Error(`the ${species} species has no tempo, key, metre, bars, parts or melody`)
    if (litter.lockMelody && (litter.music?.metre || litter.music?.bars))
      throw new Error('a locked melody keeps its own metre and length')
    const { strength, aspect, vary, ...wishes } = settle(species, {
      ...litter,
      music: { ...litter.music, tune: litter.lockMelody ? tune!.of(parents[0].genome) : undefined },
      animated,
      aspect: parents.at(0)?.aspect,
    })
    if (litter.animated && !wishes.animated) throw new Error(`the ${species} species cannot be animated`)
    if (litter.vary && !infoOf(speciesById(species)).aspects.includes(litter.vary))
      throw new Error(`the ${species} species has no ${litter.vary} to vary`)
    if (litter.vary && !vary)
      throw new Error(
        litter.vary === 'motion'
          ? 'there is no motion to vary; add --animated'
          : 'the melody is locked or left out, so it cannot vary',
      )
    const brood = {
      species,
      parents: parents.map(({ genome }) => genome),
      count,
      strength,
      vary,
      wishes,
      aspect,
      seed,
    }
    const hatchlings = await raise(painter, brood, { urgency: 'now' })
    const nameOf = (at: number): string => numbered(litter.name, at, count)
    const pieces = hatchlings.map(({ genome }, at) => ({
      species,
      genome,
      title: nameOf(at),
      aspect,
      framing: WHOLE,
    }))
    return write(pieces, nameOf, { ...litter, ...USUAL_PRINTING, format: 'cultivar', samples: 1 })
  }

  return {
    ...openCriticFiles(painter),
    species: () => allSpecies.map(infoOf),

    async example({ species, index, size }, signal) {
      if (!examples.has(species))
        examples.set(
          species,
          raise(painter, { ...EXAMPLES, species, seed: seedFrom(species) }, { urgency: 'now' }),
        )
      const { genome } = (await examples.get(species)!)[index]
      return painter.draw({ species, genome }, plainView(size, 'edges'), { urgency: 'now', signal })
    },

    newFiles: async (request) => ({
      written: await breed([], { ...request, name: request.species, photos: [] }),
      failures: [],
    }),

    async breedFiles({ paths, ...request }) {
      const notes: string[] = []
      const { results: files, failures } = await eachFile(paths, (path) => read(path, request.track, notes))
      if (files.length === 0) return { written: [], failures }
      const parents = files.flatMap(({ pieces }) => pieces)
      const kinds = [...new Set(parents.map(({ species }) => species))]
      if (kinds.length > 1)
        throw new Error(`${paths.join(', ')}: different species (${kinds.join(' and ')}) cannot be crossed`)
      const photos = files.flatMap((file) => [...file.photos.keys()])
      const takers = allSpecies.filter(({ takesPhotos }) => takesPhotos).map(({ id }) => id)
      const species = kinds[0] ?? takers[0]
      if (photos.length > 0 && !takers.includes(species))
        throw new Error(`a ${species} cannot use a photograph`)
      return {
        written: await breed(parents, { ...request, species, photos, name: `${files[0].name}-child` }),
        failures,
        notes,
      }
    },

    async exportFile({ path, ...chosen }) {
      const notes: string[] = []
      const options = { ...chosen, note: (text: string) => notes.push(`${path}: ${text}`) }
      const { results, failures } = await eachFile([path], async () => {
        const { name, pieces } = await read(path, chosen.track, notes)
        if (pieces.length === 0) throw new Error('it is a photograph, not a work; breed from it first')
        return write(pieces, (at) => (pieces.length > 1 ? numbered(name, at, pieces.length) : name), options)
      })
      return { written: results.flat(), failures, notes }
    },
  }
}
