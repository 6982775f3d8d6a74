// Makes a show's file known to a library, with the founders and photographs that it names.
import { hash } from 'node:crypto'
import { dirname, resolve } from 'node:path'
import type { ShowPlan } from '../api/show.ts'
import { causeOf, concerning } from '../failure.ts'
import { openFile } from '../formats/open.ts'
import { openShowFile } from '../formats/show.ts'
import type { Database } from '../library/database.ts'
import { addProject } from '../library/projects.ts'
import {
  addShow,
  getShow,
  showAt,
  showByUid,
  stateOf,
  updateShow,
  type StoredShow,
} from '../library/shows.ts'
import { Transfer } from '../library/transfer.ts'
import { addPhoto, addWork, getPhoto, getWork, workByUid } from '../library/works.ts'
import { draftProject } from '../studio/settings.ts'
import { accompanist, pensOf } from './state.ts'

const isUid = (name: string): boolean => /^([0-9a-f]{16}){1,2}$/.test(name)
const ELSEWHERE =
  'it starts from works or photographs that are not in this library; pack it into a bundle where it was set up'

const uidOfShow = ({ id, name, species }: ShowPlan): string => `${species} ${id ?? name}`

/** Files are found beside `path`, and uids in the library that `home` gives. The stored plan names only uids. */
export async function enrol(
  db: Database,
  plan: ShowPlan,
  path?: string,
  home = (): Database => db,
): Promise<StoredShow> {
  // A file with no id may have been renamed inside, and must not lose its bans and its PIN for that.
  const here = path && !plan.id ? showAt(db, path) : undefined
  const known = here?.plan.species === plan.species ? here : showByUid(db, uidOfShow(plan))
  const names = [...plan.founders, ...plan.photos]
  const reading = names
    .filter((name) => !isUid(name))
    .map((name) =>
      concerning(name, () => openFile(resolve(dirname(path ?? '.'), name.replaceAll('\\', '/')))),
    )
  // A show that is under way has all that it needs, and must not stop because a file was tidied away.
  const isUnderWay = !!known && stateOf(db, known.id) !== undefined
  const read = await Promise.all(reading.map((file) => (isUnderWay ? file.catch(() => undefined) : file)))
  const files = read.filter((file) => file !== undefined)
  const before = files.length < read.length ? known!.plan : { founders: [], photos: [] }

  return db.transaction(() => {
    const { name, species, animated, palette, strength, locks: music } = plan
    const project =
      known?.project ??
      addProject(
        db,
        draftProject(name, species, { animated, palette, strength, music, aspect: pensOf(plan)[0].aspect }),
      )
    const photos = new Set([...before.photos, ...plan.photos.filter(isUid)])
    const founders = new Set([...before.founders, ...plan.founders.filter(isUid)])
    for (const id of photos) {
      if (!getPhoto(home(), id)) throw new Error(ELSEWHERE)
      new Transfer(home(), db, false).photo(id)
    }
    for (const uid of founders) {
      const work = workByUid(home(), uid)
      if (!work) throw new Error(ELSEWHERE)
      new Transfer(home(), db, false).work(work, project)
    }
    for (const file of files) {
      for (const [id, bytes] of file.photos) addPhoto(db, id, bytes)
      if (file.pieces.length === 0) for (const id of file.photos.keys()) photos.add(id)
      for (const piece of file.pieces) {
        const uid = hash('sha256', JSON.stringify([piece.species, piece.genome])).slice(0, 32)
        if (!workByUid(db, uid)) addWork(db, project, { ...piece, uid, parents: [], variation: 'opened' })
        founders.add(uid)
      }
    }
    const stranger = [...founders]
      .map((uid) => getWork(db, workByUid(db, uid)!))
      .find((work) => work.species !== species)
    if (stranger)
      throw new Error(`its species is ${species}, but one of its founders is of ${stranger.species}`)

    const stored = {
      ...plan,
      id: known?.plan.id ?? plan.id ?? name,
      founders: [...founders],
      photos: [...photos],
    }
    const id =
      known?.id ??
      addShow(db, {
        uid: uidOfShow(plan),
        project,
        plan: stored,
        music: addProject(db, draftProject(`${name}, music`, accompanist.id, { music })),
      })
    updateShow(db, id, { plan: stored, path })
    return getShow(db, id)
  })
}

/** A show that has been started before goes on as it was, should its file be broken or gone, or the disk full. */
export async function enrolOrRecall(
  db: Database,
  path: string,
): Promise<{ show: StoredShow; fault?: string }> {
  try {
    return { show: await concerning(path, async () => enrol(db, await openShowFile(path), path)) }
  } catch (error) {
    const show = showAt(db, path)
    if (!show || !stateOf(db, show.id)) throw error
    return { show, fault: `${causeOf(error)}. The show keeps its last settings.` }
  }
}
