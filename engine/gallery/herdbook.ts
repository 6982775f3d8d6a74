// A show's state, and every change to its herds, written to the library and its lineage.
import { appealOf, farewell, welcome } from '../judges/dwell/dwell.ts'
import type { Database } from '../library/database.ts'
import { addGeneration, getGeneration } from '../library/generations.ts'
import { getProject, updateProject } from '../library/projects.ts'
import { addShown, findShown, setStanding, updateShow, type StoredShow } from '../library/shows.ts'
import { addWork, depthOf, observe, VISITORS } from '../library/works.ts'
import type { Newcomer, Pen } from './midwife.ts'
import { MUSIC, type State } from './state.ts'

export class Herdbook {
  state: State
  readonly db: Database
  readonly show: StoredShow
  readonly now: () => number

  constructor(db: Database, show: StoredShow, state: State, now: () => number) {
    this.db = db
    this.show = show
    this.state = state
    this.now = now
  }

  /** If the library takes back a transaction, as on a full disk, the state goes back with it. */
  private transaction(steps: () => void): void {
    const before = structuredClone(this.state)
    try {
      this.db.transaction(steps)
    } catch (error) {
      this.state = before
      throw error
    }
  }

  save(): void {
    const { db, show, state } = this
    const living = new Set(Object.values(state.herds).flatMap(({ works }) => works))
    db.transaction(() => {
      for (const work of Object.keys(state.traits).map(Number)) {
        const { visits, seconds } = state.dwell.tallies[work]
        setStanding(db, show.id, { work, visits, seconds, ...appealOf(state.dwell, work) })
        if (living.has(work)) continue
        farewell(state.dwell, work)
        delete state.traits[work]
      }
      state.savedAt = Math.max(state.savedAt, Math.round(this.now()))
      updateShow(db, show.id, { state })
    })
  }

  /** One transaction stores a change to a herd, and the grid that the studio will show for it. */
  change(pen: Pen, cause: string, leaving: readonly number[], newcomers: readonly Newcomer[]): void {
    const { db, show, state } = this
    const herd = state.herds[pen.name]
    const project = pen.name === MUSIC ? show.music : show.project
    const parents = newcomers.flatMap((each) => ('parents' in each ? each.parents : []))
    this.transaction(() => {
      const ids = newcomers.map((newcomer) => {
        const own = 'parents' in newcomer ? newcomer.parents : []
        const work =
          'work' in newcomer
            ? newcomer.work
            : addWork(db, project, { ...newcomer, judge: own.length ? VISITORS : undefined })
        const depth = own.length ? findShown(db, show.id, own[0])!.depth + 1 : depthOf(db, work)
        addShown(db, show.id, work, depth, this.now())
        if (!state.traits[work]) welcome(state.dwell, work, cause === 'birth' ? own : [], herd.works)
        state.traits[work] = newcomer.traits
        return work
      })
      const previous = herd.generation ?? getProject(db, project).cursor
      for (const work of cause === 'birth' ? parents : [])
        observe(db, {
          work,
          generation: previous,
          kind: 'score',
          value: appealOf(state.dwell, work).appeal,
          judge: VISITORS,
        })
      // Each newcomer takes a leaver's place on the grid.
      herd.works = [
        ...herd.works.flatMap((work) => (leaving.includes(work) ? ids.splice(0, 1) : work)),
        ...ids,
      ]
      herd.generation = addGeneration(db, {
        project,
        previous,
        cause,
        number: previous ? getGeneration(db, previous).number + Number(!!herd.generation) : 1,
        members: herd.works.map((work) => ({ work, isParent: parents.includes(work), isPicked: false })),
      })
      // The studio opens on the first display's latest, unless the artist has gone elsewhere.
      if (getProject(db, project).cursor === previous && ['0', MUSIC].includes(pen.name))
        updateProject(db, project, { cursor: herd.generation })
      this.save()
    })
  }
}
