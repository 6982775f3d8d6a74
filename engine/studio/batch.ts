// The requests that need no library: breeding and exporting loose files, and showing what species look like.
import type { Checked, Handlers } from '../api.ts'
import type { Recorder } from '../backstage.ts'
import { openCriticFiles, type CriticFileRequest } from '../critics/files.ts'
import { seedFrom } from '../evolution/random.ts'
import { recipeOf } from '../exports/files.ts'
import { openLooseExports, Outbox, type LooseExport } from '../exports/loose.ts'
import { eachFile } from '../failure.ts'
import type { Piece } from '../formats/cultivar.ts'
import { numbered, openFile } from '../formats/open.ts'
import type { Database } from '../library/database.ts'
import { getPhoto } from '../library/works.ts'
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

export type LooseRequest = 'species' | 'example' | 'newFiles' | 'breedFiles' | LooseExport | CriticFileRequest

type Litter = Omit<Checked<'breedFiles'>, 'paths'> & { species: string; name: string; photos: string[] }

const EXAMPLES = { count: 4, parents: [], strength: 0, vary: null, wishes: NO_WISHES, aspect: 1 }

/** `library` gives nothing where there is none yet. */
export function openBatch(
  pool: Pool,
  record: Recorder,
  library: () => Database | undefined,
): Handlers<LooseRequest> {
  // A file holds its own photographs, but not those of its ancestors.
  const painter = new Painter(pool, new Darkroom((id) => library() && getPhoto(library()!, id)))
  const outbox = new Outbox()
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
    const files = hatchlings.map(({ genome }, at) => {
      const title = numbered(litter.name, at, count)
      return {
        suffix: title,
        make: () => recipeOf({ species, genome, title, aspect, framing: WHOLE }, painter.darkroom),
      }
    })
    return outbox.write(files, { ...litter, format: 'cultivar' })
  }

  return {
    ...openCriticFiles(painter),
    ...openLooseExports({ painter, record }, read, outbox, library),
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
  }
}
