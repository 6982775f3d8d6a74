// The requests about runs, and the loop that keeps them going in the background.
import type { Handlers } from '../api.ts'
import type { autopilotRequests, RunView } from '../api/autopilot.ts'
import type { Tutor } from '../critics/tutor.ts'
import { finalists, mapOf } from '../evolution/progress.ts'
import { recipeOf } from '../exports/files.ts'
import { Outbox } from '../exports/loose.ts'
import { causeOf, concerning } from '../failure.ts'
import { numbered, openFile } from '../formats/open.ts'
import { axesFor, measuresFor, USUAL_JUDGES } from '../judges/panel.ts'
import type { Database } from '../library/database.ts'
import { followLine, membersOf } from '../library/generations.ts'
import { addProject, getProject, updateProject } from '../library/projects.ts'
import { addRun, getRun, getState, runningRuns, setPlan, setStatus, stepsOf } from '../library/runs.ts'
import { addPhoto, addWork, getWork, isObserved, keptAspect, observe } from '../library/works.ts'
import { speciesById } from '../species/index.ts'
import type { Dealer } from '../studio/dealer.ts'
import { draftProject } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import { keptLike, planRun, signatureOf, type Plan } from './plan.ts'
import { Run, type State } from './run.ts'

type Autopilot = Handlers<keyof typeof autopilotRequests>

export function openAutopilot(
  db: Database,
  painter: Painter,
  dealer: Dealer,
  tutor: Tutor,
): Autopilot & { carryOn(): void } {
  const flying = new Map<number, AbortController>()
  const faults = new Map<number, string>()
  let stepped: Run | undefined

  async function fly(id: number): Promise<void> {
    const stop = new AbortController()
    flying.set(id, stop)
    faults.delete(id)
    try {
      const run = new Run(db, painter, id)
      while (!(await run.step({ urgency: 'background', signal: stop.signal })).ending);
    } catch (error) {
      if (!stop.signal.aborted) faults.set(id, causeOf(error))
    }
    if (flying.get(id) === stop) flying.delete(id)
  }

  /** Those that were running when the engine last stopped go on from their last generation. */
  function carryOn(): void {
    for (const { id } of runningRuns(db)) if (!flying.has(id) && !faults.has(id)) void fly(id)
  }

  function pause(id: number): void {
    flying.get(id)?.abort()
    flying.delete(id)
    if (runningRuns(db).some((run) => run.id === id)) setStatus(db, id, 'paused')
  }

  const axesOf = (species: string): ReturnType<typeof axesFor> => axesFor(speciesById(species).kind)

  /** A work that has been on the map is never pruned, since the person may come back to it. */
  function showMap(run: number, plan: Plan): RunView['map'] {
    const state = getState<State>(db, run)
    if (!state) return undefined
    const cells = mapOf(state.search, plan.search)
    const unseen = cells.flat().filter((member) => member && !isObserved(db, member.id))
    if (unseen.length > 0)
      db.transaction(() => {
        for (const member of unseen)
          observe(db, {
            work: member!.id,
            generation: null,
            kind: 'score',
            value: member!.fitness,
            judge: signatureOf(plan),
          })
      })
    return cells.map((row) =>
      row.map((member) => member && { work: member.id, isKept: keptAspect(db, member.id) !== undefined }),
    )
  }

  return {
    carryOn,

    judges: ({ species }) => ({
      measures: measuresFor(speciesById(species).kind).map(({ id, label, about, source }) => ({
        id,
        label,
        about,
        source,
      })),
      usual: USUAL_JUDGES[speciesById(species).kind],
      axes: axesOf(species).map(({ id, label, ends }) => ({ id, label, ends })),
      kept: keptLike(db, species).length,
    }),

    async startRun({ project: id, starters, ...course }) {
      const project = getProject(db, id)
      const shown = membersOf(db, project.cursor).map(({ work }) => work)
      if (starters.some((work) => !shown.includes(work))) throw new Error('that work is not on the grid')
      const plan = {
        ...(await planRun(db, tutor, project, course)),
        starters,
        leads: false,
      }
      for (const run of runningRuns(db)) if (run.project === id) pause(run.id)
      const run = addRun<Plan>(db, { project: id, start: project.cursor, status: 'running', plan })
      carryOn()
      return run
    },

    watchRun({ run, after, step, withMap }) {
      carryOn()
      const { project, status, plan } = getRun<Plan>(db, run)
      const steps = stepsOf(db, run, after)
      const chosen = step
        ? stepsOf(db, run, step - 1).at(0)
        : (steps.at(-1) ?? stepsOf(db, run, after - 1).at(0))
      return {
        status: faults.has(run) ? 'paused' : status,
        fault: faults.get(run),
        judge: plan.judge,
        limit: plan.limit,
        steps,
        grid: chosen ? dealer.grid(project, undefined, chosen.generation) : null,
        axes: plan.axes
          .map((axis) => axesOf(plan.species).find(({ id }) => id === axis)!)
          .map(({ id, label, ends }) => ({ id, label, ends })),
        map: withMap && plan.axes.length > 0 ? showMap(run, plan) : undefined,
      }
    },

    pauseRun: ({ run }) => pause(run),

    resumeRun({ run }) {
      const { status, plan } = getRun<Plan>(db, run)
      const done = getState<State>(db, run)?.search.generation ?? 0
      const limit = status === 'finished' || status === 'plateau' ? 2 * done : plan.limit
      db.transaction(() => {
        setPlan(db, run, {
          ...plan,
          limit,
          leads: false,
          stopsAtPlateau: plan.stopsAtPlateau && status !== 'plateau',
        })
        setStatus(db, run, 'running')
      })
      faults.delete(run)
      carryOn()
    },

    takeOver({ run, generation, work }) {
      const { project } = getRun<Plan>(db, run)
      if (!stepsOf(db, run).some((step) => step.generation === generation))
        throw new Error('that grid is not from this run')
      if (work && getWork(db, work).project !== project) throw new Error('that work is not from this project')
      pause(run)
      db.transaction(() => {
        followLine(db, generation)
        updateProject(db, project, { cursor: generation })
        if (work) dealer.follow(getProject(db, project), 'map', [{ work, isParent: false, isPicked: false }])
      })
      return work ? dealer.deal(getProject(db, project), 'breed', [work]) : dealer.grid(project)
    },

    async evolve({ species, from, ...course }) {
      const files = await Promise.all(from.map((path) => concerning(path, () => openFile(path))))
      const pieces = files.flatMap((file) => file.pieces)
      const stranger = files.findIndex((file) => file.pieces.at(0)?.species !== species)
      if (stranger >= 0) throw new Error(`${from[stranger]} holds no work of the ${species} species`)
      const draft = draftProject('', species, { aspect: pieces.at(0)?.aspect })
      const planned = await planRun(db, tutor, draft, course)
      return db.transaction(() => {
        for (const { photos } of files) for (const [id, bytes] of photos) addPhoto(db, id, bytes)
        const project = addProject(db, {
          ...draft,
          name: `${speciesById(species).style} by ${planned.judge}`,
        })
        const starters = pieces.map((piece) =>
          addWork(db, project, { ...piece, parents: [], variation: 'opened' }),
        )
        return addRun<Plan>(db, {
          project,
          start: null,
          status: 'paused',
          plan: { ...planned, starters, leads: true },
        })
      })
    },

    async stepRun({ run }) {
      if (stepped?.stored.id !== run) stepped = new Run(db, painter, run)
      const { ending = 'running', ...step } = await stepped.step({ urgency: 'now' })
      return { ...step, status: ending, limit: stepped.stored.plan.limit }
    },

    async saveRun({ run, out, overwrite }) {
      const { species, settings } = getRun<Plan>(db, run).plan
      const best = finalists(getState<State>(db, run)!.search, settings.tiles)
      const files = best.map(({ id }, at) => {
        const title = numbered(species, at, best.length)
        const piece = { ...getWork(db, id), title, aspect: settings.aspect }
        return { suffix: title, make: () => recipeOf(piece, painter.darkroom) }
      })
      return {
        written: await new Outbox().write(files, { out, overwrite, format: 'cultivar' }),
        failures: [],
      }
    },
  }
}
