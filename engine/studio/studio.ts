// The studio's side of the API: everything that reads or writes the library.
import filenamify from 'filenamify'
import type { Grid, Handlers, Home, RequestName, Settings } from '../api.ts'
import { openAutopilot } from '../autopilot/autopilot.ts'
import { openCritics } from '../critics/critics.ts'
import { Learner } from '../critics/learner.ts'
import { Tutor } from '../critics/tutor.ts'
import { openExports } from '../exports/exports.ts'
import { FORMATS_BY_KIND } from '../formats/export.ts'
import { printLisp } from '../formats/lisp.ts'
import type { Recorder } from '../formats/wav.ts'
import { openLive } from '../gallery/live.ts'
import { infoOf, openSetup } from '../gallery/setup.ts'
import { mediumOf } from '../judges/critic/critic.ts'
import { getCritic } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { followBranch, getGeneration, membersOf, setPicks } from '../library/generations.ts'
import { pieceOf } from '../library/pieces.ts'
import { allProjects, getPlace, getProject, setPlace, updateProject } from '../library/projects.ts'
import { runningRuns } from '../library/runs.ts'
import { allShows } from '../library/shows.ts'
import {
  addWork,
  ARTIST,
  getPhoto,
  getWork,
  keptWorks,
  observe,
  ratingOf,
  setFraming,
  setKept,
} from '../library/works.ts'
import { moves } from '../phenotype/draw.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { Darkroom, photoIdsIn } from '../workers/darkroom.ts'
import { Painter } from '../workers/painter.ts'
import type { Pool } from '../workers/pool.ts'
import { Arrivals } from './arrivals.ts'
import type { LooseRequest } from './batch.ts'
import { Dealer } from './dealer.ts'
import { Easel } from './easel.ts'
import { edited } from './editing.ts'
import { draftProject, settle } from './settings.ts'

export type Studio = Handlers<Exclude<RequestName, LooseRequest | 'rehearse'>> & { stop(): void }

function homeOf(db: Database): Home {
  const running = runningRuns(db)
  const projects = allProjects(db).map(({ id, name, cursor, touchedAt }) => {
    const members = membersOf(db, cursor).sort((a, b) => Number(b.isParent) - Number(a.isParent))
    const works = members.slice(0, 3).map(({ work }) => work)
    const isRunning = running.some(({ project }) => project === id)
    return { id, name, touchedAt, works, isRunning, generation: getGeneration(db, cursor).number }
  })
  const shows = allShows(db).map((show) => infoOf(db, show))
  return { projects, shows, kept: keptWorks(db).map(({ work }) => ({ work })) }
}

export function openStudio(db: Database, pool: Pool, record: Recorder): Studio {
  const painter = new Painter(pool, new Darkroom((id) => getPhoto(db, id)))
  const easel = new Easel(painter)
  const dealer = new Dealer(db, painter, easel)
  const arrivals = new Arrivals(db, dealer)
  const tutor = new Tutor(painter)
  const learner = new Learner(db, pool, tutor)
  const { carryOn, ...autopilot } = openAutopilot(db, painter, dealer, tutor)

  // Changes to a project's history wait their turn, so each starts from where the last one ended.
  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Request, Answer>(
    handle: (request: Request) => Answer | Promise<Answer>,
  ): (request: Request) => Promise<Answer> {
    return (request) => {
      const answer = last.then(() => handle(request))
      last = answer.catch(() => {})
      return answer
    }
  }

  function newProject(species: string, settings: Partial<Settings>): Promise<Grid> {
    const count = allProjects(db).filter((project) => project.species === species).length
    return dealer.found(draftProject(`${speciesById(species).style} ${count + 1}`, species, settings))
  }

  /** Records what the person thinks of a work, for the lineage and for their critic. */
  function remark(work: number, kind: 'keep' | 'rating', value: number): void {
    learner.learnSoon(speciesById(getWork(db, work).species).kind)
    observe(db, { work, generation: null, kind, value, judge: ARTIST })
  }

  return {
    ...openCritics(db, painter, tutor, learner),
    ...openSetup(db, tutor),
    ...openLive(db, painter),
    ...openExports(db, { painter, record }),
    ...autopilot,
    startRun: inTurn(autopilot.startRun),
    takeOver: inTurn(autopilot.takeOver),
    resume: inTurn(() => {
      carryOn()
      const place = getPlace(db)
      return place === undefined
        ? newProject(allSpecies[0].id, {})
        : place === null
          ? null
          : dealer.grid(place)
    }),
    home: inTurn(() => {
      setPlace(db, null)
      return homeOf(db)
    }),
    newProject: inTurn(({ species, settings }) => newProject(species, settings)),
    openProject: inTurn(({ project }) => {
      const grid = dealer.grid(project)
      setPlace(db, project)
      return grid
    }),
    openFiles: inTurn(({ paths, project }) => arrivals.open(paths, project)),
    chooseMelody: inTurn(({ project, path, track }) => arrivals.chooseMelody(project, path, track)),
    branchFrom: inTurn(({ work }) =>
      arrivals.startFrom(`From ${pieceOf(db, work).title}`, [pieceOf(db, work)]),
    ),

    configure: inTurn(({ project: id, settings: changes }) => {
      const project = getProject(db, id)
      const settings = settle(project.species, changes, project.settings)
      if (
        changes.assist &&
        getCritic(db, changes.assist).critic.medium !== mediumOf(speciesById(project.species).kind)
      )
        throw new Error('that critic judges another kind of work')
      for (const photo of settings.photos) painter.darkroom.bytesOf(photo)
      if (settings.tiles !== project.settings.tiles) {
        const picks = membersOf(db, project.cursor)
          .filter(({ isPicked }) => isPicked)
          .map(({ work }) => work)
        return dealer.deal({ ...project, settings }, 'resize', picks)
      }
      updateProject(db, id, { settings })
      return dealer.grid(id)
    }),
    goTo: inTurn(({ generation }) => {
      const { project } = getGeneration(db, generation)
      db.transaction(() => {
        followBranch(db, generation)
        updateProject(db, project, { cursor: generation })
      })
      return dealer.grid(project)
    }),
    pick: inTurn(({ project: id, picks, tile }) => {
      const project = getProject(db, id)
      // A head start that is overtaken or fails costs nothing: dealing does the work, and reports any fault.
      if (tile && picks.length > 0) dealer.anticipate(project, picks, tile).catch(() => {})
      setPicks(db, project.cursor, picks)
    }),
    deal: inTurn(async ({ project, how, picks, heard }) => {
      const grid = await dealer.deal(getProject(db, project), how, picks, heard)
      learner.learnSoon(speciesById(grid.project.species).kind)
      return grid
    }),
    edit: inTurn(({ project: id, work, edit }) => {
      const project = getProject(db, id)
      const source = getWork(db, work)
      const specimen = edited(source, edit)
      for (const photo of photoIdsIn(JSON.stringify(specimen))) painter.darkroom.bytesOf(photo)
      const members = membersOf(db, project.cursor)
      if (!members.some((member) => member.work === work)) throw new Error('that work is not on the grid')
      return db.transaction(() => {
        const made = addWork(db, id, {
          ...specimen,
          parents: [work],
          variation: 'edited',
          judge: ARTIST,
          framing: source.framing,
        })
        const animated = project.settings.animated || (moves(develop(specimen)) && !moves(develop(source)))
        const settings = settle(project.species, { animated }, project.settings)
        dealer.follow(
          { ...project, settings },
          'edit',
          members.map((member) => (member.work === work ? { ...member, work: made } : member)),
        )
        return { grid: dealer.grid(id), work: made }
      })
    }),

    draw({ work, view, edit, urgency }, signal) {
      const stored = getWork(db, work)
      return easel.draw(edit ? edited(stored, edit) : stored, view, { urgency, signal })
    },
    motion: ({ work, aspect, framing }, signal) =>
      painter.motion(getWork(db, work), aspect, framing, { urgency: 'now', signal }),
    mesh({ work, edit }, signal) {
      const stored = getWork(db, work)
      return easel.mesh(edit ? edited(stored, edit) : stored, { urgency: 'now', signal })
    },
    score({ work }) {
      const phenotype = develop(getWork(db, work))
      if (phenotype.kind !== 'score') throw new Error('only music has a score')
      return phenotype
    },
    describe({ work }) {
      const piece = pieceOf(db, work)
      const { title, aspect, framing, genome, variation, judge } = piece
      const phenotype = develop(piece)
      const { palette, expression, tune } = speciesById(piece.species)
      return {
        title,
        aspect,
        framing,
        variation,
        judge,
        stars: ratingOf(db, work),
        moves: moves(phenotype),
        fileName: filenamify(title, { replacement: '-' }),
        kind: phenotype.kind,
        formats: FORMATS_BY_KIND[phenotype.kind],
        palette: palette.of(genome),
        expression: expression ? printLisp(expression.of(genome)) : null,
        tune: tune?.of(genome) ?? null,
      }
    },
    keep: ({ work, kept }) =>
      db.transaction(() => {
        setKept(db, work, kept, pieceOf(db, work).aspect)
        remark(work, 'keep', Number(kept))
      }),
    rate: ({ work, stars }) => remark(work, 'rating', stars),
    frame: ({ work, framing }) => setFraming(db, work, framing),
  }
}
