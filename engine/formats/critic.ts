// Reads and writes .critic files. One holds a critic's networks, and none of the works or pictures that taught it.
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import { criticSchema, type Critic } from '../judges/critic/critic.ts'
import { parse } from '../species/specimen.ts'
import { readVersioned } from './json.ts'
import { MB, readWithin } from './limits.ts'

const VERSION = 1

export const writeCritic = (critic: Critic): string =>
  `${JSON.stringify({ cultivarCritic: VERSION, ...critic })}\n`

export async function openCritic(path: string): Promise<Critic> {
  const text = decode(await readWithin(path, 2 * MB))
  return parse(criticSchema, readVersioned(text, 'cultivarCritic', VERSION, 'critic'))
}
