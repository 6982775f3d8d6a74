// The requests about whole projects, and the home screen that lists them.
import type { Handlers, ProjectCard } from '../api.ts'
import { LABEL_LIMITS, PROJECT_FILE } from '../api/collection.ts'
import { concerning } from '../failure.ts'
import { fileNameFor, withExtension } from '../file-names.ts'
import { readProject, writeProject } from '../formats/project-file.ts'
import { infoOf } from '../gallery/setup.ts'
import { emptyBin, setBinned } from '../library/bin.ts'
import { refileProject, searchKept } from '../library/collection.ts'
import type { Database } from '../library/database.ts'
import { getGeneration, membersOf } from '../library/generations.ts'
import { pieceOf } from '../library/pieces.ts'
import { allProjects, duplicateProject, getProject, renameProject, setPlace } from '../library/projects.ts'
import { runningRuns } from '../library/runs.ts'
import { allShows } from '../library/shows.ts'
import type { Thumbnails } from '../library/thumbnails.ts'
import type { Helm } from '../steering/steering.ts'
import type { Arrivals } from '../studio/arrivals.ts'
import { freshSeed } from '../studio/settings.ts'
import { copyOn } from '../workers/project-job.ts'
import { starterAt } from './starters.ts'

const KEPT_AT_HOME = 24

function cardsOf(db: Database, state?: 'binned'): ProjectCard[] {
  const running = runningRuns(db)
  return allProjects(db, state).map(({ id, name, species, cursor, touchedAt }) => {
    const members = membersOf(db, cursor).sort((a, b) => Number(b.isParent) - Number(a.isParent))
    return {
      id,
      name,
      species,
      touchedAt,
      fileName: fileNameFor(name),
      works: members.slice(0, 3).map(({ work }) => work),
      isRunning: running.some(({ project }) => project === id),
      generation: getGeneration(db, cursor).number,
    }
  })
}

type Requests =
  | 'home'
  | 'startFrom'
  | 'projects'
  | 'emptyBin'
  | `${'rename' | 'duplicate' | 'bin' | 'export' | 'import'}Project`

export function openProjects(
  { db, painter, dealer, inTurn }: Helm,
  arrivals: Arrivals,
  thumbnails: Thumbnails,
  pauseRun: Handlers<'pauseRun'>['pauseRun'],
): Handlers<Requests> {
  const copy = copyOn(painter.pool)
  return {
    home: inTurn(() => {
      setPlace(db, null)
      return {
        projects: cardsOf(db),
        binned: cardsOf(db, 'binned'),
        shows: allShows(db).map((show) => infoOf(db, show)),
        kept: searchKept(db, {}, KEPT_AT_HOME),
      }
    }),
    projects: () => cardsOf(db),
    startFrom: inTurn(({ of }) => {
      const piece = 'work' in of ? pieceOf(db, of.work) : starterAt(of.starter)
      return arrivals.startFrom(`From ${piece.title}`.slice(0, LABEL_LIMITS.title), [piece])
    }),
    renameProject: inTurn(({ project, name }) =>
      db.transaction(() => {
        renameProject(db, project, name)
        refileProject(db, project)
      }),
    ),
    duplicateProject: inTurn(({ project: id }) => {
      const project = getProject(db, id)
      const name = `Copy of ${project.name}`.slice(0, LABEL_LIMITS.title)
      return db.transaction(() => duplicateProject(db, id, { ...project, name, seed: freshSeed() }))
    }),
    binProject: inTurn(({ project, isBinned }) => {
      for (const { id: run } of runningRuns(db).filter((each) => each.project === project))
        void pauseRun({ run })
      setBinned(db, project, isBinned)
    }),
    emptyBin: inTurn(() => {
      db.transaction(() => emptyBin(db))
      thumbnails.clear()
    }),
    // It reads a snapshot, so breeding need not wait for it.
    exportProject({ project, path }) {
      const target = withExtension(path, PROJECT_FILE)
      return concerning(target, () => writeProject(db, project, target, target === path, copy))
    },
    importProject: inTurn(async ({ path }) => {
      const known = allProjects(db)
      const project = await concerning(path, () => readProject(db, path, copy))
      setPlace(db, project)
      const cursor = known.find(({ id }) => id === project)?.cursor
      return {
        grid: dealer.grid(project),
        before: cursor ? dealer.grid(project, undefined, cursor) : undefined,
      }
    }),
  }
}
