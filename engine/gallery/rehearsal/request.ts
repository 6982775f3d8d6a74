// The request for a rehearsal, which touches the person's library only to fetch founders from it.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Answers, Handlers } from '../../api.ts'
import { TASTE_NAMES } from '../../api/gallery.ts'
import { concerning } from '../../failure.ts'
import { save } from '../../formats/save.ts'
import { checkShow, openShowFile } from '../../formats/show.ts'
import type { Database } from '../../library/database.ts'
import { freshSeed } from '../../studio/settings.ts'
import type { Pool } from '../../workers/pool.ts'
import { rehearse, type Draw } from './rehearse.ts'
import { ACROSS, contactSheet, TILE } from './sheet.ts'
import type { Audience } from './stagehand.ts'

const USUAL = { name: 'Rehearsal', displays: [{ panels: 2 }, { panels: 2 }] }

function favouritesOf(days: Audience[], draw: Draw): Promise<NonNullable<Answers['rehearse']['favourites']>> {
  const rows = days.map(async (audience, at) => {
    const most = [...audience].sort((a, b) => b[1] - a[1]).slice(0, ACROSS)
    return { day: at + 1, pictures: await Promise.all(most.map(([work]) => draw(work, TILE))) }
  })
  return Promise.all(rows.filter((_, at) => days[at].size > 0))
}

export const openRehearsal = (pool: Pool, home: () => Database): Handlers<'rehearse'> => ({
  async rehearse(
    {
      path,
      plan: given,
      days,
      seed = freshSeed(),
      taste = TASTE_NAMES[seed % TASTE_NAMES.length],
      indifferent,
      out,
      overwrite,
    },
    signal,
  ) {
    const plan = path && !given ? await concerning(path, () => openShowFile(path)) : checkShow(given ?? USUAL)
    if (out) await concerning(`cannot make the folder ${out}`, () => mkdir(out, { recursive: true }))
    return rehearse(
      pool,
      { plan, path, days, seed, taste, isIndifferent: indifferent, home, signal },
      async (audiences, draw) => {
        // The window lays the pictures out itself.
        if (!out) return given ? { favourites: await favouritesOf(audiences, draw) } : {}
        const [file, bytes] = [join(out, 'rehearsal.png'), contactSheet(await favouritesOf(audiences, draw))]
        return { sheet: await concerning(file, () => save(file, bytes, overwrite)) }
      },
    )
  },
})
