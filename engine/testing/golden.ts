// Reference output, which guards the promise that a stored work looks the same in every release.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { packTexels } from '../field/math/photo.ts'
import { draw, photosOf } from '../phenotype/draw.ts'
import type { Image, Phenotype } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'

export const PHOTO_ID = '0123456789abcdef'

/** Red rises to the right and green downward, over blue checks. */
const testPhoto = {
  width: 24,
  height: 16,
  pixels: Int32Array.from({ length: 24 * 16 }, (_, at) => {
    const [x, y] = [at % 24, Math.floor(at / 24)]
    return (x * 11) | ((y * 17) << 8) | (((((x >> 2) + (y >> 2)) % 2) * 200) << 16) | (255 << 24)
  }),
}

export const texelsOf = (phenotype: Phenotype) => packTexels(photosOf(phenotype).map(() => testPhoto))

export function picture(phenotype: Phenotype, side = 32, phase = 0): Image {
  return draw(
    phenotype,
    { ...plainView({ width: side, height: side }), phase },
    photosOf(phenotype).length ? texelsOf(phenotype) : undefined,
  )
}

/** Fields are held to the byte. Drawings and forms are held to their geometry and colours. */
export function digestOf(phenotype: Phenotype): string {
  if (phenotype.kind === 'mesh') {
    const { positions, colours, indices, material } = phenotype
    return hash(
      'sha1',
      [positions, colours].map((all) => all.map((part) => Math.round(part * 1e3))).join() +
        indices +
        JSON.stringify(material),
    )
  }
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? value.toFixed(5) : value
  return hash(
    'sha1',
    phenotype.kind === 'field' ? picture(phenotype, 48, 0.3).data : JSON.stringify(phenotype, rounded),
  )
}

/** The stored entries. Any that are missing are added, and the test fails once so that they get committed. */
export function golden<Entry>(
  file: string,
  names: string[],
  make: (name: string) => Entry,
): Record<string, Entry> {
  const entries = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
  const missing = names.filter((name) => !(name in entries))
  if (missing.length === 0) return entries
  for (const name of missing) entries[name] = make(name)
  const lines = Object.entries(entries).map(
    ([name, entry]) => `${JSON.stringify(name)}: ${JSON.stringify(entry)}`,
  )
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`)
  throw new Error(`Recorded ${missing.join(', ')} in ${file}; commit it`)
}
