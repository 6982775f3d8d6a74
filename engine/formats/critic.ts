// Reads and writes .critic files. One holds a critic's networks, and none of the works or pictures that taught it.
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import * as v from 'valibot'
import { criticSchema, type Critic } from '../judges/critic/critic.ts'
import { parse } from '../species/specimen.ts'
import { readJson } from './cultivar.ts'
import { MB, readWithin } from './open.ts'

const VERSION = 1

export const writeCritic = (critic: Critic): string =>
  `${JSON.stringify({ cultivarCritic: VERSION, ...critic })}\n`

export async function openCritic(path: string): Promise<Critic> {
  const text = decode(await readWithin(path, 2 * MB))
  const json = text.includes('"cultivarCritic"') && readJson(text)
  if (!v.is(v.object({ cultivarCritic: v.number() }), json)) throw new Error('it is not a Cultivar critic')
  if (json.cultivarCritic > VERSION) throw new Error('it was made by a newer version of Cultivar')
  return parse(criticSchema, json)
}
