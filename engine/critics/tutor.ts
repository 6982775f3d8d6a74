// Teaches critics from files: a table of ratings, or a folder of things that are liked.
import { existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join, parse, resolve } from 'node:path'
import { seedFrom } from '../evolution/random.ts'
import { causeOf, concerning } from '../failure.ts'
import { isOpenable, isPicture, openFile, readPhotoFile } from '../formats/open.ts'
import { readPicture } from '../formats/photo.ts'
import { MOST_RATED, openRatings } from '../formats/ratings.ts'
import { mediumOf, type Critic, type Medium } from '../judges/critic/critic.ts'
import type { Evidence } from '../judges/critic/index.ts'
import type { Exhibit } from '../library/critics.ts'
import { DESCRIBED_SIDE } from '../phenotype/descriptor/index.ts'
import { lensFor, type Lens } from '../phenotype/descriptor/lens.ts'
import { plainView, sizeWithShortSide } from '../phenotype/view.ts'
import { NO_WISHES } from '../species/contract.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { raise } from '../studio/nursery.ts'
import { describe } from '../workers/describing.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'

const FEWEST_EXHIBITS = 3
const BACKGROUND = 120
const READ_AT_ONCE = 6

export const mediumOfExhibit = (exhibit: Exhibit): Medium =>
  'image' in exhibit ? 'pictures' : mediumOf(speciesById(exhibit.species).kind)

const speciesIn = (medium: Medium): typeof allSpecies =>
  allSpecies.filter(({ kind }) => mediumOf(kind) === medium)
export const closeLensFor = (medium: Medium): Lens => lensFor(speciesIn(medium)[0].kind, 'close')

export class Tutor {
  private readonly painter: Painter

  constructor(painter: Painter) {
    this.painter = painter
  }

  /** A picture, or each work of a file. */
  async read(path: string): Promise<Exhibit[]> {
    if (isPicture(path)) return [{ image: await readPicture(await readPhotoFile(path), DESCRIBED_SIDE) }]
    const { pieces, photos } = await openFile(path)
    this.painter.darkroom.lend(photos)
    return pieces.map(({ species, genome, aspect }) => ({ species, genome, aspect }))
  }

  /** Each file's exhibits, or the line that says why it has none. */
  async readAll(paths: readonly string[], signal?: AbortSignal): Promise<(Exhibit[] | string)[]> {
    const all: (Exhibit[] | string)[] = []
    for (let from = 0; from < paths.length; from += READ_AT_ONCE) {
      signal?.throwIfAborted()
      const reading = paths
        .slice(from, from + READ_AT_ONCE)
        .map((path) => concerning(path, () => this.read(path)).catch(causeOf))
      all.push(...(await Promise.all(reading)))
    }
    return all
  }

  describe(exhibits: readonly Exhibit[], lens: Lens, ticket: Ticket): Promise<Float32Array[]> {
    return Promise.all(exhibits.map((exhibit) => describe(this.painter, exhibit, lens, ticket)))
  }

  /** Ordinary works of a medium, against which liked ones stand out. */
  async strangers(medium: Medium, count: number, ticket: Ticket): Promise<Exhibit[]> {
    const broods = speciesIn(medium).map(async ({ id: species }, _, { length }) => {
      const brood = { species, parents: [], strength: 0, vary: null, wishes: NO_WISHES, aspect: 1 }
      const raised = await raise(
        this.painter,
        { ...brood, count: Math.ceil(count / length), seed: seedFrom(species) },
        ticket,
      )
      return raised.map(({ genome }) => ({ species, genome, aspect: 1 }))
    })
    return (await Promise.all(broods)).flat()
  }

  private async listed(source: string): Promise<{ path: string; rating?: number }[]> {
    if ((await stat(source)).isDirectory()) {
      const names = (await readdir(source)).filter(
        (name) => isOpenable(name) && !/^\.|\.(txt|xml|zip)$/i.test(name),
      )
      if (names.length > MOST_RATED)
        throw new Error(`it holds more than ${MOST_RATED.toLocaleString('en')} files`)
      return names.sort().map((name) => ({ path: join(source, name) }))
    }
    if (isPicture(source)) throw new Error('one picture is too little to learn from; give its folder')
    return (await openRatings(source)).map(({ file, rating }) => {
      const beside = resolve(dirname(source), file)
      return {
        rating,
        path: [beside, beside.replaceAll('\\', '/'), resolve(file)].find(existsSync) ?? beside,
      }
    })
  }

  /** A picture that was bred is kept as its pixels, which need no photograph beside them. */
  private async flattened(exhibit: Exhibit, ticket: Ticket): Promise<Exhibit> {
    if ('image' in exhibit || mediumOfExhibit(exhibit) !== 'pictures') return exhibit
    const view = plainView(sizeWithShortSide(DESCRIBED_SIDE, exhibit.aspect), 2)
    return { rating: exhibit.rating, image: await this.painter.draw(exhibit, view, ticket) }
  }

  /** Files that cannot be read each give a line, and the rest are still learned from. */
  teachFrom(
    source: string,
    seed: number,
    ticket: Ticket,
  ): Promise<{ critic: Critic; exhibits: Exhibit[]; failures: string[] }> {
    return concerning(source, async () => {
      const files = await this.listed(source)
      const read = await this.readAll(
        files.map(({ path }) => path),
        ticket.signal,
      )
      const failures = read.filter((each) => typeof each === 'string')
      const found = read.flatMap((each, at) =>
        typeof each === 'string' ? [] : each.map((exhibit) => ({ ...exhibit, rating: files[at].rating })),
      )
      if (found.length < FEWEST_EXHIBITS) {
        const cause = failures.length ? `; ${failures.length} could not be read, such as ${failures[0]}` : ''
        throw new Error(
          `a critic needs at least ${FEWEST_EXHIBITS} pictures or works, and it gives ${found.length}${cause}`,
        )
      }
      if (found.length > MOST_RATED)
        throw new Error(`it gives more than ${MOST_RATED.toLocaleString('en')} works`)
      if (found.every(({ rating }) => rating !== undefined && rating === found[0].rating))
        throw new Error('every rating is the same, so there is nothing to learn')
      const media = [...new Set(found.map(mediumOfExhibit))]
      if (media.length > 1) throw new Error(`it mixes ${media.join(' and ')}; teach a critic for each`)
      const exhibits = await Promise.all(found.map((exhibit) => this.flattened(exhibit, ticket)))
      const name = (files[0].rating === undefined ? basename(resolve(source)) : parse(source).name).slice(
        0,
        100,
      )
      return { critic: await this.teach(name, exhibits, seed, ticket), exhibits, failures }
    })
  }

  async teach(name: string, exhibits: readonly Exhibit[], seed: number, ticket: Ticket): Promise<Critic> {
    const medium = mediumOfExhibit(exhibits[0])
    const lens = closeLensFor(medium)
    const isRated = exhibits[0].rating !== undefined
    const strangers = isRated ? [] : await this.strangers(medium, BACKGROUND, ticket)
    const rows = await this.describe([...exhibits, ...strangers], lens, ticket)
    const evidence: Evidence = isRated
      ? { rows, ratings: exhibits.map(({ rating }, row) => ({ row, rating: rating! })) }
      : { rows, liked: [...exhibits.keys()], background: strangers.map((_, at) => exhibits.length + at) }
    const { pool } = this.painter
    const [taught, skill] = await Promise.all([
      pool.run('teach', { evidence, lens, seed }, { ...ticket, long: true }),
      pool.run('examine', { evidence, lens, seed }, { ...ticket, long: true }),
    ])
    return { name, medium, lens, skill, ...taught }
  }
}
