// Other people's files and the reference renderer. They live beside the checkout, never in it.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const shared = join(import.meta.dirname, '../../../shared')

export const hasOutsideData = existsSync(join(shared, 'data'))
export const NO_OUTSIDE_DATA = 'skipped: it needs the sample files in ../shared'
export const outside = (path: string): string => join(shared, 'data', path)
export const plainCppn = join(shared, 'tools/plain-cppn.mjs')

export const picbreederSamples = (extension: string): string[] =>
  readdirSync(outside('picbreeder'))
    .filter((name) => name.endsWith(extension))
    .map((name) => outside(`picbreeder/${name}`))
