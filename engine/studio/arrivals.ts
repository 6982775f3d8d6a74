// Brings works and photographs from outside a project into the studio.
import { LIMITS, type Answers, type Grid } from '../api.ts'
import { workBehind, workExportedAs } from '../exports/originals.ts'
import { concerning, eachFile } from '../failure.ts'
import type { Piece } from '../formats/cultivar.ts'
import { openFile } from '../formats/open.ts'
import type { Database } from '../library/database.ts'
import { addProject, getProject, updateProject } from '../library/projects.ts'
import { addPhoto, addWork } from '../library/works.ts'
import { moves } from '../phenotype/draw.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Dealer } from './dealer.ts'
import { draftProject, settle } from './settings.ts'

type Opened = Awaited<ReturnType<typeof openFile>>

export class Arrivals {
  private readonly db: Database
  private readonly dealer: Dealer

  constructor(db: Database, dealer: Dealer) {
    this.db = db
    this.dealer = dealer
  }

  /** Starts a project from pieces of one species. A piece with an id is a work that the library already has. */
  async startFrom(name: string, pieces: (Piece & { id?: number })[]): Promise<Grid> {
    const { db, dealer } = this
    const [{ species, aspect }] = pieces
    const photos = photoIdsIn(JSON.stringify(pieces.map(({ genome }) => genome))).slice(0, LIMITS.photos)
    const animated = pieces.some((piece) => moves(develop(piece)))
    const { id, works } = db.transaction(() => {
      const id = addProject(db, draftProject(name, species, { aspect, photos, animated }))
      const works = pieces.map(
        (piece) => piece.id ?? addWork(db, id, { ...piece, parents: [], variation: 'opened' }),
      )
      let first: number | undefined
      // More than a grid can hold become pages, which Forward turns.
      for (let from = 0; from < works.length; from += LIMITS.mostTiles) {
        const page = works
          .slice(from, from + LIMITS.mostTiles)
          .map((work) => ({ work, isParent: false, isPicked: false }))
        dealer.follow(getProject(db, id), 'opened', page)
        first ??= getProject(db, id).cursor
      }
      updateProject(db, id, { cursor: first })
      return { id, works }
    })
    // One work alone leaves nothing to choose, so its children come at once.
    return works.length === 1 ? dealer.deal(getProject(db, id), 'breed', works) : dealer.grid(id)
  }

  /** Starts a project's line again from another track of its MIDI file. Back leads to the line so far. */
  async chooseMelody(id: number, path: string, track?: number): Promise<Grid> {
    const { db, dealer } = this
    const project = getProject(db, id)
    const [piece] = (await concerning(path, () => openFile(path, track))).pieces
    if (piece?.species !== project.species) throw new Error(`${path} does not belong in this project`)
    const { music } = project.settings
    const tune = music.tune && speciesById(piece.species).tune!.of(piece.genome)
    const settings = { ...project.settings, music: { ...music, tune } }
    const work = db.transaction(() => {
      const work = addWork(db, id, { ...piece, parents: [], variation: 'opened' })
      dealer.follow({ ...project, settings }, 'opened', [{ work, isParent: false, isPicked: false }])
      return work
    })
    return dealer.deal(getProject(db, id), 'breed', [work])
  }

  /** Photographs join the open project if its species takes them, and otherwise start a new one. */
  private addPhotos(name: string, photos: string[], projectId: number | null): Promise<Grid> {
    const project = projectId === null ? undefined : getProject(this.db, projectId)
    const withNew = (old: readonly string[]): string[] =>
      [...old.filter((id) => !photos.includes(id)), ...photos].slice(-LIMITS.photos)
    if (!project || !speciesById(project.species).takesPhotos) {
      const species = allSpecies.find(({ takesPhotos }) => takesPhotos)!
      return this.dealer.found(draftProject(name, species.id, { photos: withNew([]) }))
    }
    const settings = settle(project.species, { photos: withNew(project.settings.photos) }, project.settings)
    const picks = this.dealer
      .grid(project.id)
      .tiles.filter(({ isPicked }) => isPicked)
      .map(({ work }) => work)
    return this.dealer.deal({ ...project, settings }, picks.length ? 'breed' : 'fresh', picks)
  }

  /** A file that was exported from this library gives its work, and any other its contents. */
  private async read(path: string): Promise<number | Opened> {
    const exported = await workExportedAs(this.db, path)
    if (exported) return exported
    const file = await openFile(path)
    const piece = file.pieces.at(0)
    return (piece?.origin?.id && workBehind(this.db, piece)) || file
  }

  async open(paths: string[], project: number | null): Promise<Answers['openFiles']> {
    const { results, failures } = await eachFile(paths, (path) => this.read(path))
    const reopened = [...new Set(results.filter((result) => typeof result === 'number'))]
    const files = results.filter((result) => typeof result !== 'number')
    const answer = await this.admit(files, project, paths.length === 1 ? paths[0] : undefined)
    return { ...answer, failures, reopened: reopened.length > 0 ? reopened : undefined }
  }

  private async admit(
    files: Opened[],
    project: number | null,
    only?: string,
  ): Promise<Omit<Answers['openFiles'], 'failures'>> {
    this.db.transaction(() => {
      for (const { photos } of files) for (const [id, bytes] of photos) addPhoto(this.db, id, bytes)
    })
    let grid: Grid | null = null
    const groups = Map.groupBy(files, ({ pieces }) => pieces.at(0)?.species)
    for (const [species, group] of groups) {
      const name = group.length > 1 ? `${group[0].name} and ${group.length - 1} more` : group[0].name
      grid = species
        ? await this.startFrom(
            name,
            group.flatMap(({ pieces }) => pieces),
          )
        : await this.addPhotos(name, [...new Set(group.flatMap(({ photos }) => [...photos.keys()]))], project)
    }
    if (groups.size > 1) return { grid, note: 'Each kind of file has its own project; see All projects' }
    return {
      grid,
      melodies: only && files[0]?.melodies ? { ...files[0].melodies, path: only } : undefined,
      note: grid?.generation.next ? 'There are more than a grid holds; Forward shows the rest' : undefined,
    }
  }
}
