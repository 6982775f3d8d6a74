// The requests that set a show up, and carry it between libraries.
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname, join, parse, resolve } from 'node:path'
import type { Handlers } from '../api.ts'
import type { ShowInfo } from '../api/gallery.ts'
import { BUNDLE, SHOW_LIMITS } from '../api/show.ts'
import type { Tutor } from '../critics/tutor.ts'
import { concerning } from '../failure.ts'
import { withExtension } from '../file-names.ts'
import { MOST_RATED } from '../formats/ratings.ts'
import { save } from '../formats/save.ts'
import { checkShow, openShowFile, writeShow } from '../formats/show.ts'
import { addCritic } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { membersOf } from '../library/generations.ts'
import { allProjects, getProject } from '../library/projects.ts'
import { getShow, shownIn, stateOf, updateShow, visitCount, type StoredShow } from '../library/shows.ts'
import { getWork, keptWorks, nextWorkId, uidOf, workByUid } from '../library/works.ts'
import { merge, pack } from './bundle.ts'
import { enrol, enrolOrRecall } from './enrolment.ts'
import { hashPin, randomPin } from './pin.ts'
import type { State } from './state.ts'

export type SetupRequest =
  | 'draftShow'
  | 'showSources'
  | 'openShow'
  | 'prepareShow'
  | 'saveShow'
  | 'setPin'
  | 'packShow'
  | 'mergeShow'
  | 'teachFromShow'

const LEAST_VISITS = 8
const FEWEST_WORKS = 10

export function infoOf(db: Database, { id, plan, project, path }: StoredShow): ShowInfo {
  const works =
    stateOf<State>(db, id)?.herds[0]?.works ?? plan.founders.flatMap((uid) => workByUid(db, uid) ?? [])
  return {
    id,
    name: plan.name,
    project: getProject(db, project).cursor ? project : null,
    path: path && existsSync(path) ? path : null,
    visits: visitCount(db, id),
    works: works.slice(0, 3),
  }
}

export function openSetup(db: Database, tutor: Tutor): Handlers<SetupRequest> {
  /** Staff may have edited the file that an earlier unpacking wrote, so that is never replaced. */
  async function fileOf(given: string): Promise<{ path: string; notes: string[] }> {
    if (withExtension(given, BUNDLE) !== given) return { path: resolve(given), notes: [] }
    return concerning(given, async () => {
      const { id, plan } = await merge(db, given)
      const known = getShow(db, id)
      const { dir, name } = parse(resolve(given))
      if (!known.path || !existsSync(known.path)) {
        const path = await save(join(dir, `${name}.json`), writeShow(plan), false)
        return { path, notes: [`the show's settings are now in ${path}`] }
      }
      const note = `the settings in ${known.path} are used, and the bundle's differ; delete that file to take the bundle's`
      return { path: known.path, notes: writeShow(plan) === writeShow(checkShow(known.plan)) ? [] : [note] }
    })
  }

  async function open(given: string): Promise<StoredShow & { written: StoredShow['plan'] }> {
    const { path } = await fileOf(given)
    return concerning(path, async () => {
      const written = await openShowFile(path)
      return { ...(await enrol(db, written, path)), written }
    })
  }

  return {
    draftShow({ project }) {
      const blank = { id: randomUUID(), name: 'New show' }
      if (!project) return checkShow(blank)
      const { name, species, cursor, settings } = getProject(db, project)
      const { animated, palette, photos, music: locks, strength } = settings
      const kept = keptWorks(db)
        .map(({ work }) => work)
        .filter((work) => getWork(db, work).project === project)
      const grid = membersOf(db, cursor).toSorted((a, b) => Number(b.isPicked) - Number(a.isPicked))
      const works = [...new Set([...kept, ...grid.map(({ work }) => work)])].slice(0, SHOW_LIMITS.founders)
      const founders = works.map((work) => uidOf(db, work))
      return checkShow({
        ...blank,
        name: name.slice(0, 100),
        species,
        founders,
        animated,
        palette,
        photos,
        locks,
        strength,
      })
    },

    showSources: ({ founders }) => ({
      projects: allProjects(db).map(({ id, name }) => ({ id, name })),
      works: founders.flatMap((uid) => workByUid(db, uid) ?? []),
    }),

    async openShow({ path: given }) {
      const { written, path, pin } = await open(given)
      return { plan: written, path: path!, hasPin: !!pin }
    },

    async prepareShow({ path: given }) {
      const { path, notes } = await fileOf(given)
      const { show, fault } = await enrolOrRecall(db, path)
      const pin = show.pin ? undefined : randomPin()
      if (pin) updateShow(db, show.id, { pin: hashPin(pin) })
      return {
        path,
        notes: [
          ...notes,
          fault ?? [],
          pin ? `the staff PIN is ${pin}; "cultivar show pin" changes it` : [],
        ].flat(),
      }
    },

    async saveShow({ plan: given, path: chosen, pin }) {
      const [plan, path] = [checkShow(given), withExtension(chosen, 'json')]
      const saved = await concerning(path, () => save(path, writeShow(plan), path === chosen))
      const { id } = await open(saved)
      if (pin) updateShow(db, id, { pin: hashPin(pin) })
      return saved
    },

    async setPin({ path, pin = randomPin() }) {
      updateShow(db, (await enrolOrRecall(db, (await fileOf(path)).path)).show.id, { pin: hashPin(pin) })
      return pin
    },

    async packShow({ path, out, overwrite }) {
      const [show, target] = [await open(path), withExtension(out, BUNDLE)]
      return concerning(target, async () => {
        await mkdir(dirname(target), { recursive: true })
        return pack(db, show, target, overwrite && target === out)
      })
    },

    async mergeShow({ path }) {
      const before = nextWorkId(db)
      const { id } = await concerning(path, () => merge(db, path))
      return { ...infoOf(db, getShow(db, id)), added: nextWorkId(db) - before }
    },

    async teachFromShow({ show }, signal) {
      const { plan } = getShow(db, show)
      const exhibits = shownIn(db, show)
        .filter(({ visits }) => visits >= LEAST_VISITS)
        .map(({ work, appeal }) => ({ ...getWork(db, work), rating: appeal }))
        .filter(({ species }) => species === plan.species)
        .map(({ species, genome, rating }) => ({ species, genome, rating, aspect: 1 }))
        .slice(-MOST_RATED)
      if (exhibits.length < FEWEST_WORKS)
        throw new Error(
          `a critic needs ${FEWEST_WORKS} works with ${LEAST_VISITS} visits each, and this show has ${exhibits.length}`,
        )
      const critic = await tutor.teach(`Visitors to ${plan.name}`.slice(0, 100), exhibits, show, {
        urgency: 'soon',
        signal,
      })
      return db.transaction(() => addCritic(db, critic, null, exhibits))
    },
  }
}
