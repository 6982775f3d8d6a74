// Deals grids: breeds a plan's newcomers, and stores the generation before anyone sees it.
import type { Grid } from '../api.ts'
import { assistanceFor } from '../critics/assistance.ts'
import { seedFrom } from '../evolution/random.ts'
import { findCritic } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import {
  addGeneration,
  ancestorsOf,
  branchesOf,
  getGeneration,
  membersOf,
  setPicks,
  type Member,
} from '../library/generations.ts'
import { parentsOf } from '../library/lineage.ts'
import {
  addProject,
  getProject,
  setPlace,
  updateProject,
  type NewProject,
  type Project,
} from '../library/projects.ts'
import { latestRun } from '../library/runs.ts'
import { addWork, ARTIST, getWork, observe } from '../library/works.ts'
import type { Image, Size } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { isFree } from '../species/contract.ts'
import { speciesById } from '../species/index.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { Easel } from './easel.ts'
import { raise, type Brood } from './nursery.ts'
import { planGrid, type How, type Plan } from './plan.ts'
import { infoOf } from './settings.ts'

const FILMSTRIP_STEPS = 60

/** Another way of making a brood than the nursery's own. */
export type Breeder = (brood: Brood) => Promise<Hatchling[]>

interface HeadStart {
  key: string
  hatchlings: Promise<Hatchling[]>
  ticket: Ticket
  stop: AbortController
}

export class Dealer {
  private readonly db: Database
  private readonly painter: Painter
  private readonly easel: Easel
  private headStart: HeadStart | undefined

  constructor(db: Database, painter: Painter, easel: Easel) {
    this.db = db
    this.painter = painter
    this.easel = easel
  }

  grid(projectId: number, previews = new Map<number, Image>(), generation?: number): Grid {
    const { id, name, species, settings, ...project } = getProject(this.db, projectId)
    const cursor = generation ?? project.cursor
    return {
      project: { id, name, species, settings },
      generation: getGeneration(this.db, cursor),
      run: latestRun(this.db, id),
      tiles: membersOf(this.db, cursor).map((member) => ({ ...member, preview: previews.get(member.work) })),
      ancestors: ancestorsOf(this.db, cursor, FILMSTRIP_STEPS),
      branches: branchesOf(this.db, cursor),
    }
  }

  private broodFor(project: NewProject, plan: Plan): Brood {
    const { species, settings, seed } = project
    const { places, parents, strength } = plan
    const { animated, palette, photos, music, locked, aspect } = settings
    const free = infoOf(speciesById(species)).aspects.filter((each) => isFree(each, settings))
    const genomes = parents.map((id) => getWork(this.db, id).genome)
    const count = places.filter((place) => !place).length
    return {
      species,
      parents: genomes,
      count,
      strength,
      vary: settings.vary ?? (locked?.length && free.length === 1 ? free[0] : null),
      wishes: { animated, palette, photos, music, locked },
      aspect,
      seed,
      withMeshes: true,
      ...assistanceFor(this.db, project, plan),
    }
  }

  /** A brood depends only on its request, so one that was begun early is the very one that is wanted. */
  private begin(project: NewProject, plan: Plan, urgency: Ticket['urgency']): HeadStart {
    const brood = this.broodFor(project, plan)
    // Another critic is worth starting again for, but not the same one's latest lesson.
    const { assist } = project.settings
    const key = JSON.stringify({ ...brood, taste: brood.taste && assist, history: brood.history && assist })
    if (this.headStart?.key !== key) {
      this.headStart?.stop.abort()
      const stop = new AbortController()
      const ticket = { urgency, signal: stop.signal }
      this.headStart = { key, stop, ticket, hatchlings: raise(this.painter, brood, ticket) }
    }
    if (urgency === 'now') this.headStart.ticket.urgency = 'now'
    return this.headStart
  }

  /** Breeds and draws what Space would ask for, while the person is still looking. */
  async anticipate(project: Project, picks: readonly number[], tile: Size): Promise<void> {
    const plan = planGrid('breed', membersOf(this.db, project.cursor), picks, project.settings)
    const { hatchlings, ticket } = this.begin(project, plan, 'soon')
    const { species } = project
    const view = plainView(tile, 'edges')
    // Assist breeds too many forms to send back all their meshes, so those that it chose are grown again.
    const prepare = ({ genome }: Hatchling): Promise<unknown> =>
      speciesById(species).kind === 'mesh'
        ? this.easel.mesh({ species, genome }, ticket)
        : this.easel.draw({ species, genome }, view, ticket)
    await Promise.all((await hatchlings).filter(({ shown }) => !shown).map(prepare))
  }

  private async breed(project: NewProject, plan: Plan): Promise<Hatchling[]> {
    const { hatchlings } = this.begin(project, plan, 'now')
    // From here on nothing may cancel it.
    this.headStart = undefined
    return hatchlings
  }

  /** Adds a grid after the one on show, and shows it. Call it inside a transaction. */
  follow(project: Project, cause: string, members: Member[], advances = false): void {
    const number = project.cursor ? getGeneration(this.db, project.cursor).number + Number(advances) : 1
    const cursor = addGeneration(this.db, {
      project: project.id,
      previous: project.cursor,
      number,
      cause,
      members,
    })
    updateProject(this.db, project.id, { cursor, seed: seedFrom(project.seed), settings: project.settings })
    setPlace(this.db, project.id)
  }

  private store(project: Project, cause: string, plan: Plan, hatchlings: Hatchling[]): Grid {
    const previews = new Map<number, Image>()
    const waiting = hatchlings.values()
    const members = plan.places.map((member) => {
      if (member) return member
      const { genome, parents, variation, seed, preview, shown, opinion } = waiting.next().value!
      const born = {
        species: project.species,
        genome,
        variation,
        seed,
        judge: opinion
          ? `${ARTIST}, assisted by ${findCritic(this.db, project.settings.assist!)?.critic.name ?? 'a critic'}`
          : parents.length
            ? ARTIST
            : undefined,
        parents: parents.map((at) => plan.parents[at]),
      }
      const work = addWork(this.db, project.id, born)
      previews.set(work, preview)
      if (shown) void this.easel.mesh(born, { urgency: 'now' }, shown)
      return { work, isParent: false, isPicked: false }
    })
    this.follow(project, cause, members, plan.advances)
    return this.grid(project.id, previews)
  }

  async found(draft: NewProject): Promise<Grid> {
    const plan = planGrid('fresh', [], [], draft.settings)
    const hatchlings = await this.breed(draft, plan)
    return this.db.transaction(() =>
      this.store(getProject(this.db, addProject(this.db, draft)), 'founders', plan, hatchlings),
    )
  }

  /** Replaces one tile with another child of the same parents. */
  async reroll(project: Project, work: number): Promise<Grid> {
    const members = membersOf(this.db, project.cursor)
    const member = members.find((each) => each.work === work)
    if (!member) throw new Error('that work is not on the grid')
    if (member.isLocked || member.isParent) throw new Error('a parent or a locked tile stays on the grid')
    const places = members.map((each) => (each === member ? undefined : each))
    const plan = {
      places,
      parents: parentsOf(this.db, work),
      strength: project.settings.strength,
      advances: false,
    }
    const hatchlings = await this.breed(project, plan)
    return this.db.transaction(() => this.store(project, 'reroll', plan, hatchlings))
  }

  async deal(
    project: Project,
    how: How,
    picks: readonly number[],
    { heard, breeder }: { heard?: readonly number[]; breeder?: Breeder } = {},
  ): Promise<Grid> {
    const members = membersOf(this.db, project.cursor)
    const plan = planGrid(how, members, picks, project.settings)
    if (breeder) {
      this.headStart?.stop.abort()
      this.headStart = undefined
    }
    const hatchlings = await (breeder?.({ ...this.broodFor(project, plan), taste: undefined }) ??
      this.breed(project, plan))
    return this.db.transaction(() => {
      setPicks(this.db, project.cursor, picks)
      // A tile that is locked, or a piece that was not heard, has not been passed over.
      const noticed = members.filter(
        ({ work, isLocked }) => picks.includes(work) || (!isLocked && (!heard || heard.includes(work))),
      )
      for (const { work } of plan.advances ? noticed : []) {
        observe(this.db, {
          work,
          generation: project.cursor,
          kind: 'pick',
          value: Number(picks.includes(work)),
          judge: ARTIST,
        })
      }
      return this.store(project, how, plan, hatchlings)
    })
  }
}
