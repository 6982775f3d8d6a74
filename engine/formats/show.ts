// Reads and writes show files: JSON that staff may edit by hand, comments and all.
import { parse as parsePath } from 'node:path'
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import JSON5 from 'json5'
import { panelsOf, showSchema, zonesOf, type ShowPlan } from '../api/show.ts'
import { causeOf } from '../failure.ts'
import { speciesById } from '../species/index.ts'
import { parse } from '../species/specimen.ts'
import { MB, readWithin } from './limits.ts'

export function checkShow(settings: unknown): ShowPlan {
  const plan = parse(showSchema, settings)
  const { kind, takesPhotos } = speciesById(plan.species)
  const panels = panelsOf(plan).length
  if (panels === 0) throw new Error('displays: a show needs at least one')
  if (kind === 'score' && (panels > 1 || plan.music))
    throw new Error(
      'a show of music has one panel and no accompaniment, since only one piece can sound at a time',
    )
  if (plan.photos.length > 0 && !takesPhotos)
    throw new Error(`photos: a ${plan.species} cannot use a photograph`)
  const stray = zonesOf(plan).find(({ panel }) => panel > panels)
  if (stray)
    throw new Error(`sensors.${stray.sensor}: there is no panel ${stray.panel}; the last is ${panels}`)
  return plan
}

export function readShow(text: string, name: string): ShowPlan {
  let json: unknown
  try {
    json = JSON5.parse(text)
  } catch (cause) {
    throw new Error(`it is not valid JSON: ${causeOf(cause).replace('JSON5: ', '')}`, { cause })
  }
  if (typeof json !== 'object' || !json || Array.isArray(json) || 'genome' in json)
    throw new Error('it is not a show file')
  return checkShow({ name: name.slice(0, 100), ...json })
}

export const openShowFile = async (path: string): Promise<ShowPlan> =>
  readShow(decode(await readWithin(path, MB)), parsePath(path).name)

export const writeShow = (plan: ShowPlan): string => `${JSON.stringify(plan, null, 2)}\n`
