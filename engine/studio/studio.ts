// The studio's side of the API: everything that reads or writes the library.
import type { Grid, Handlers, RequestName, Settings } from '../api.ts'
import type { UpkeepAnswers } from '../api/upkeep.ts'
import { openAutopilot } from '../autopilot/autopilot.ts'
import type { Recorder } from '../backstage.ts'
import { openCollection } from '../collection/collection.ts'
import { openProjects } from '../collection/projects.ts'
import { openCritics } from '../critics/critics.ts'
import { Learner } from '../critics/learner.ts'
import { Tutor } from '../critics/tutor.ts'
import { openExports } from '../exports/exports.ts'
import { printLisp } from '../formats/lisp.ts'
import { openLive } from '../gallery/live.ts'
import { openSetup } from '../gallery/setup.ts'
import { mediumOf } from '../judges/critic/critic.ts'
import { keepingOf, labelsOf } from '../library/collection.ts'
import { getCritic } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { followLine, getGeneration, membersOf, setLocks, setPicks } from '../library/generations.ts'
import { parentsOf } from '../library/lineage.ts'
import { pieceOf } from '../library/pieces.ts'
import { allProjects, getPlace, getProject, setPlace, updateProject } from '../library/projects.ts'
import { Thumbnails } from '../library/thumbnails.ts'
import { getPhoto, getWork, ratingOf, setFraming } from '../library/works.ts'
import { openLineage } from '../lineage/lineage.ts'
import { moves } from '../phenotype/draw.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { openSteering } from '../steering/steering.ts'
import { Darkroom } from '../workers/darkroom.ts'
import { Painter } from '../workers/painter.ts'
import type { Pool } from '../workers/pool.ts'
import { Arrivals } from './arrivals.ts'
import type { LooseRequest } from './batch.ts'
import { Dealer } from './dealer.ts'
import { Easel } from './easel.ts'
import { edited } from './editing.ts'
import { draftProject, settle } from './settings.ts'
import { takingTurns } from './turns.ts'

export type Studio = Handlers<Exclude<RequestName, LooseRequest | 'rehearse' | keyof UpkeepAnswers>> & {
  stop(): void
}

export function openStudio(db: Database, pool: Pool, record: Recorder): Studio {
  const painter = new Painter(pool, new Darkroom((id) => getPhoto(db, id)))
  const easel = new Easel(painter)
  const dealer = new Dealer(db, painter, easel)
  const arrivals = new Arrivals(db, dealer)
  const tutor = new Tutor(painter)
  const learner = new Learner(db, pool, tutor)
  const { carryOn, ...autopilot } = openAutopilot(db, painter, dealer, tutor)

  const live = openLive(db, painter)
  const thumbnails = new Thumbnails(db.path)
  const inTurn = takingTurns()
  const helm = { db, painter, dealer, tutor, learner, inTurn }

  function newProject(species: string, settings: Partial<Settings>): Promise<Grid> {
    const count = allProjects(db).filter((project) => project.species === species).length
    return dealer.found(draftProject(`${speciesById(species).style} ${count + 1}`, species, settings))
  }

  return {
    ...openCritics(db, painter, tutor, learner),
    ...openSetup(db, tutor),
    ...live,
    ...openExports(db, { painter, record }),
    ...openSteering(helm),
    ...openLineage(db),
    ...openCollection(helm, thumbnails),
    ...openProjects(helm, arrivals, thumbnails, autopilot.pauseRun),
    ...autopilot,
    stop() {
      live.stop()
      thumbnails.close()
    },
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
    newProject: inTurn(({ species, settings }) => newProject(species, settings)),
    openProject: inTurn(({ project }) => {
      const grid = dealer.grid(project)
      setPlace(db, project)
      return grid
    }),
    openFiles: inTurn(({ paths, project }) => arrivals.open(paths, project)),
    chooseMelody: inTurn(({ project, path, track }) => arrivals.chooseMelody(project, path, track)),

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
    goTo: inTurn(({ generation, settings, picks, locks }) => {
      const project = getProject(db, getGeneration(db, generation).project)
      db.transaction(() => {
        // Going back along the line on show changes no branch, and a long line is slow to walk.
        if (generation !== project.cursor && generation !== getGeneration(db, project.cursor).previous)
          followLine(db, generation)
        if (picks) setPicks(db, generation, picks)
        if (locks) setLocks(db, generation, locks)
        updateProject(db, project.id, {
          cursor: generation,
          settings: settings && settle(project.species, settings, project.settings),
        })
        setPlace(db, project.id)
      })
      return dealer.grid(project.id)
    }),
    pick: inTurn(({ project: id, picks, tile }) => {
      const project = getProject(db, id)
      // A head start that is overtaken or fails costs nothing: dealing does the work, and reports any fault.
      if (tile && picks.length > 0) dealer.anticipate(project, picks, tile).catch(() => {})
      setPicks(db, project.cursor, picks)
    }),

    draw: ({ work, view, edit, urgency }, signal) =>
      easel.draw(edited(db, work, edit), view, { urgency, signal }),
    motion: ({ work, edit, aspect, framing }, signal) =>
      painter.motion(edited(db, work, edit), aspect, framing, { urgency: 'now', signal }),
    mesh: ({ work, edit }, signal) => easel.mesh(edited(db, work, edit), { urgency: 'now', signal }),
    score({ work, edit }) {
      const phenotype = develop(edited(db, work, edit))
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
        species: piece.species,
        parents: parentsOf(db, work),
        stars: ratingOf(db, work),
        isKept: !!keepingOf(db, work),
        labels: labelsOf(db, work),
        moves: moves(phenotype),
        kind: phenotype.kind,
        palette: palette.of(genome),
        expression: expression ? printLisp(expression.of(genome)) : null,
        tune: tune?.of(genome) ?? null,
      }
    },
    frame: ({ work, framing }) => setFraming(db, work, framing),
  }
}
