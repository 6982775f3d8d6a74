// A bundle is a library that holds one show and nothing else. The same copy packs it and merges it.
import { checkShow } from '../formats/show.ts'
import type { Database } from '../library/database.ts'
import { readParcel, writeParcel } from '../library/parcel.ts'
import {
  addDay,
  addShow,
  allShows,
  daysOf,
  showByUid,
  shownIn,
  stateOf,
  updateShow,
  type StoredShow,
} from '../library/shows.ts'
import { Transfer } from '../library/transfer.ts'
import { workByUid } from '../library/works.ts'
import { translated, type State } from './state.ts'

/** Lineage and visits are added together. Of two states, the later is kept. */
function copyShow(from: Database, to: Database, source: StoredShow, isForeign: boolean): number {
  return to.transaction(() => {
    const transfer = new Transfer(from, to, isForeign)
    const plan = checkShow(source.plan)
    const music = transfer.project(source.music)
    const guests = [
      ...plan.founders.flatMap((uid) => workByUid(from, uid) ?? []),
      ...shownIn(from, source.id).map(({ work }) => work),
    ]
    const project = transfer.project(source.project, guests)
    for (const photo of plan.photos) transfer.photo(photo)
    const known = showByUid(to, source.uid)
    const id = known?.id ?? addShow(to, { uid: source.uid, project, music, plan })
    transfer.evidence(source.id, id)

    const stateAt = (day?: string): State | undefined => {
      const state = stateOf<State>(from, source.id, day)
      // Works from elsewhere are checked again before they are shown.
      return state && { ...translated(state, transfer.workId, transfer.generationId), checkedFor: undefined }
    }
    for (const day of daysOf(from, source.id)) addDay(to, id, day, stateAt(day))
    const state = stateAt()
    const isLater = (state?.savedAt ?? 0) > (stateOf<State>(to, id)?.savedAt ?? 0)
    updateShow(to, id, { state: isLater ? state : undefined, pin: known?.pin ?? source.pin })
    return id
  })
}

export const pack = (db: Database, show: StoredShow, path: string, replace: boolean): Promise<string> =>
  writeParcel(path, replace, (bundle) => copyShow(db, bundle, show, false))

/** Gives the show's id in the library, and the settings that it was packed with. */
export const merge = (db: Database, path: string): Promise<Pick<StoredShow, 'id' | 'plan'>> =>
  readParcel(path, 'bundle', (bundle) => {
    const [show] = allShows(bundle)
    if (!show) throw new Error('it holds no show')
    return { id: copyShow(bundle, db, show, true), plan: checkShow(show.plan) }
  })
