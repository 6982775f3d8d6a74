// One run: breeds and judges a generation on the threads, then stores it.
import type { Appraisal, Member } from '../evolution/member.ts'
import { finalists, progressOf } from '../evolution/progress.ts'
import { seedFrom } from '../evolution/random.ts'
import { accept, begin, living, propose, rescore, type Order, type Search } from '../evolution/search.ts'
import type { Traits } from '../evolution/statistics.ts'
import { novelty, remember } from '../judges/novelty.ts'
import { needsRival, NO_CONTEST, reviewed, scoresIn, withRival, type Contest } from '../judges/rivals.ts'
import type { Database } from '../library/database.ts'
import { addGeneration, getGeneration, membersOf } from '../library/generations.ts'
import { updateProject } from '../library/projects.ts'
import {
  addStep,
  getRun,
  getState,
  setStatus,
  stepsOf,
  type Status,
  type Step,
  type StoredRun,
} from '../library/runs.ts'
import { addWork, getWork, nextWorkId, observe, pruneWorks } from '../library/works.ts'
import { familiesOf } from '../phenotype/descriptor/lens.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import type { Phenotype } from '../phenotype/types.ts'
import type { Child } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { Court, Tried } from '../workers/trial-jobs.ts'
import { signatureOf, type Plan } from './plan.ts'

/** All that it takes to go on exactly as if the run had never stopped. */
export interface State {
  search: Search
  /** What novelty remembers. */
  seen: Traits[]
  contest: Contest
}

type Born = Tried & Omit<Child, 'genome'> & { order: Order }

/** About 15 ms of work, so that the window never waits long for a thread. */
const TO_A_JOB: Record<Phenotype['kind'], number> = { field: 10, drawing: 6, score: 4, mesh: 1 }

export class Run {
  readonly stored: StoredRun<Plan>
  private readonly db: Database
  private readonly painter: Painter
  private state: State | undefined
  private court: Court | undefined
  /** The living, by their ids in the library. */
  private alive = new Map<number, Tried>()

  constructor(db: Database, painter: Painter, id: number) {
    this.db = db
    this.painter = painter
    this.stored = getRun(db, id)
  }

  private async wake(ticket: Ticket): Promise<void> {
    const { id, plan } = this.stored
    const { judges, axes, settings, starters, species } = plan
    const state = getState<State>(this.db, id)
    const ids = state ? living(state.search).map((member) => member.id) : starters
    const textOf = (work: number): string => JSON.stringify(getWork(this.db, work).genome)
    const used = photoIdsIn(starters.map(textOf).join())
    const photos = await this.painter.darkroom.rasters([...settings.photos, ...used], PREVIEW_SIDE)
    const court = { judges, axes, aspect: settings.aspect, photos }
    const retrials = ids.map(async (work): Promise<[number, Tried]> => {
      const genome = textOf(work)
      const specimen = `{"species":${JSON.stringify(species)},"genome":${genome}}`
      return [work, { ...(await this.painter.pool.run('retrial', { ...court, specimen }, ticket)), genome }]
    })
    this.alive = new Map(await Promise.all(retrials))
    const appraisals = [...this.alive].map(([id, { settled, traits, niche }]) => ({
      id,
      fitness: settled,
      traits,
      niche,
    }))
    this.state = state ?? { search: begin(plan.search, appraisals), seen: [], contest: NO_CONTEST }
    this.court = court
  }

  private async breed(search: Search, ticket: Ticket): Promise<Born[]> {
    const { species, search: options, settings } = this.stored.plan
    const { vary, animated, palette, photos, music, locked } = settings
    const trial = { ...this.court!, species, vary, wishes: { animated, palette, photos, music, locked } }
    const all = propose(search, options)
    const size = TO_A_JOB[speciesById(species).kind]
    const jobs = Array.from({ length: Math.ceil(all.length / size) }, (_, job) => {
      const orders = all.slice(job * size, (job + 1) * size).map((order) => ({
        ...order,
        parents: order.parents.map((id) => this.alive.get(id)!).map(({ genome, cost }) => ({ genome, cost })),
      }))
      return this.painter.pool.run('trial', { ...trial, orders }, ticket)
    })
    return (await Promise.all(jobs)).flat().map((tried, at) => ({ ...tried, order: all[at] }))
  }

  private async contestFor({ contest, search }: State, everyone: Tried[], ticket: Ticket): Promise<Contest> {
    const { judges, search: options } = this.stored.plan
    const rivals = judges.find((judge) => judge.kind === 'rivals')
    if (!rivals || !needsRival(contest, search.generation)) return contest
    const lesson = {
      kept: rivals.kept,
      population: everyone.map(({ row }) => row!),
      families: familiesOf(rivals.lens),
      seed: seedFrom(options.seed, search.generation, 'rival'),
    }
    const rival = await this.painter.pool.run('teachRival', lesson, { ...ticket, long: true })
    return withRival(contest, rival, search.generation)
  }

  /** Novelty and rivals change as the run goes, so the old are judged again beside the new. */
  private fitnesses(everyone: Tried[], seen: Traits[], contest: Contest): Map<Tried, number> {
    const others = [...everyone.map(({ traits }) => traits), ...seen]
    const changing = this.stored.plan.judges.flatMap(({ kind, weight }) => {
      if (kind === 'novelty') return { weight, scores: everyone.map(({ traits }) => novelty(traits, others)) }
      return kind === 'rivals'
        ? {
            weight,
            scores: scoresIn(
              contest,
              everyone.map(({ row }) => row!),
            ),
          }
        : []
    })
    return new Map(
      everyone.map((tried, at) => [
        tried,
        changing.reduce(
          (sum, { weight, scores }) => sum + weight * scores[at] * tried.soundness,
          tried.settled,
        ),
      ]),
    )
  }

  /** Those who stay on show keep their places, so that the live grid is calm. At the end the best comes first. */
  private show(shown: Member[], step: number, isLast: boolean): number {
    const { db } = this
    const { id, project, start, plan } = this.stored
    const previous = stepsOf(db, id, step - 2).at(0)?.generation ?? start
    const before = previous && step > 1 ? membersOf(db, previous).map(({ work }) => work) : []
    const ids = shown.map((member) => member.id)
    const newcomers = ids.filter((work) => !before.includes(work))
    const places = before.flatMap((work) => (ids.includes(work) ? work : newcomers.splice(0, 1)))
    const generation = addGeneration(db, {
      project,
      previous,
      number: previous ? getGeneration(db, previous).number + 1 : 1,
      cause: 'autopilot',
      members: (isLast ? ids : [...places, ...newcomers]).map((work) => ({
        work,
        isParent: work === ids[0],
        isPicked: false,
      })),
    })
    for (const { id: work, fitness } of shown.filter((member) => !before.includes(member.id)))
      observe(db, { work, generation, kind: 'score', value: fitness, judge: signatureOf(plan) })
    if (plan.leads) updateProject(db, project, { cursor: generation })
    return generation
  }

  /** Gives the status too, if this generation ends the run. */
  async step(ticket: Ticket): Promise<Step & { ending?: Status }> {
    if (!this.state) await this.wake(ticket)
    const { db } = this
    const { id: run, project, plan } = this.stored
    const old = this.state!
    const born = await this.breed(old.search, ticket)
    const everyone = [...living(old.search).map(({ id }) => this.alive.get(id)!), ...born]
    const contest = await this.contestFor(old, everyone, ticket)
    const fitnessOf = this.fitnesses(everyone, old.seen, contest)
    ticket.signal?.throwIfAborted()

    const { state, alive, step } = db.transaction(() => {
      const first = nextWorkId(db)
      const triedOf = (id: number): Tried => this.alive.get(id) ?? born[id - first]
      const appraisals = born.map((tried, at): Appraisal & Born => ({
        ...tried,
        id: first + at,
        fitness: fitnessOf.get(tried)!,
      }))
      const search = accept(
        rescore(old.search, plan.search, ({ id }) => fitnessOf.get(triedOf(id))!),
        plan.search,
        appraisals,
      )
      const alive = new Map(living(search).map(({ id }) => [id, triedOf(id)]))
      for (const { id, genome, parents, order, variation, seed } of appraisals.filter(({ id }) =>
        alive.has(id),
      )) {
        const lineage = {
          parents: parents.map((at) => order.parents[at]),
          variation,
          seed,
          judge: signatureOf(plan),
        }
        addWork(db, project, { id, species: plan.species, genome: JSON.parse(genome), ...lineage })
      }
      const state: State = {
        search,
        seen: plan.judges.some(({ kind }) => kind === 'novelty')
          ? remember(
              old.seen,
              born.map(({ traits }) => traits),
            )
          : [],
        contest: reviewed(
          contest,
          [...alive.values()].map(({ row }) => row!),
        ),
      }
      const { generation: number, best, mean, diversity, plateau } = progressOf(search, plan.search)
      const ending: Status | undefined =
        number >= plan.limit ? 'finished' : plateau && plan.stopsAtPlateau ? 'plateau' : undefined
      const generation = this.show(finalists(search, plan.settings.tiles), number, !!ending)
      pruneWorks(db, [...this.alive.keys()], new Set([...alive.keys(), ...plan.starters]))
      const step = {
        step: number,
        generation,
        best,
        mean,
        diversity,
        evaluated: born.length,
        trouble: state.contest.trouble,
      }
      addStep(db, run, step, state)
      if (ending) setStatus(db, run, ending)
      return { state, alive, step: { ...step, ending } }
    })
    this.state = state
    this.alive = alive
    return step
  }
}
