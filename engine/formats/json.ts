// Reads the JSON that Cultivar writes.
import * as v from 'valibot'
import { causeOf } from '../failure.ts'
import { wholeBetween } from '../phenotype/schemas.ts'
import { parse } from '../species/specimen.ts'
import { checkParts } from './limits.ts'

function readJson(text: string): unknown {
  checkParts(text, /[[{,]/)
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`it is damaged or cut short (${causeOf(cause)})`, { cause })
  }
}

/** A file whose version is under `key`. `kind` is what it should be, for errors. */
export function readVersioned(text: string, key: string, newest: number, kind: string): unknown {
  if (!text.includes(`"${key}"`)) throw new Error(`it is not a Cultivar ${kind}`)
  const json = readJson(text)
  if (parse(v.object({ [key]: wholeBetween(1, 1000) }), json)[key] > newest)
    throw new Error('it was made by a newer version of Cultivar')
  return json
}
