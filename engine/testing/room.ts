// A real show on real threads, with ways to pass time and to stand in front of it.
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { checkShow } from '../formats/show.ts'
import { Database } from '../library/database.ts'
import { visitsAfter } from '../library/shows.ts'
import { getPhoto } from '../library/works.ts'
import { startPool } from './rig.ts'
import { scratchFolder } from './scratch.ts'
import { Darkroom } from '../workers/darkroom.ts'
import { Painter } from '../workers/painter.ts'
import { enrol } from '../gallery/enrolment.ts'
import { Show } from '../gallery/show.ts'

const pool = startPool()
afterAll(() => pool.close())

export const MONDAY = new Date(2030, 0, 7, 10).getTime()
export const USUAL = {
  name: 'Test',
  species: 'cppn',
  animated: false,
  pace: 5,
  turn: 10,
  population: 6,
  sensors: { osc: {} },
}
export const newLibrary = () => new Database(join(scratchFolder(), 'library.db'))

export async function room(settings = {}, db = newLibrary(), moment = MONDAY, opening = {}) {
  const stored = settings.uid ? settings : await enrol(db, checkShow({ ...USUAL, ...settings }))
  const show = await Show.open(db, new Painter(pool, new Darkroom((id) => getPhoto(db, id))), stored, {
    moment,
    seed: 1,
    ...opening,
  })
  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) await show.tick(show.moment + 1000, 1)
  }
  async function visit(seconds, panel = 1) {
    show.sense('osc', `/panel/${panel}`, 1)
    await pass(seconds)
    show.sense('osc', `/panel/${panel}`, 0)
    await pass(12)
  }
  const hanging = (panel = 1) => show.wall.at(panel).work
  const descends = (work, from) =>
    work === from ||
    db.all('SELECT parent FROM parents WHERE work = ?', work).some(({ parent }) => descends(parent, from))
  async function crowd(count, secondsFor = () => 20, panel = 1) {
    for (let at = 0; at < count; at++) await visit(secondsFor(hanging(panel)), panel)
  }
  async function seenIn(seconds) {
    const seen = new Set()
    for (let second = 0; second < seconds; second += 5) await pass(5).then(() => seen.add(hanging()))
    return [...seen]
  }
  return {
    db,
    show,
    pass,
    visit,
    crowd,
    hanging,
    descends,
    seenIn,
    herd: (name = 0) => show.state.herds[name],
    visits: () => visitsAfter(db, stored.id, 0),
  }
}
