// A descriptor is a list of named, versioned blocks, each of which turns a subject into a few numbers.

/** Plain words for the two ends of a feature. Each reads well after "likes". */
export type Phrases = readonly [low: string, high: string]

export interface Feature {
  name: string
  phrases?: Phrases
}

export interface Block<Subject> {
  name: string
  /** Raised whenever the output changes, so that critics know to be taught again. */
  version: number
  features: readonly Feature[]
  /** One finite number for each feature. */
  describe: (subject: Subject) => Float32Array
}

export type Values = Record<string, number>

/** Features are matched to values by name, so the two lists cannot slip out of step. */
export function defineBlock<Subject>(
  name: string,
  version: number,
  table: Record<string, Phrases | null>,
  measure: (subject: Subject) => Values,
): Block<Subject> {
  const features = Object.entries(table).map(([name, phrases]) => (phrases ? { name, phrases } : { name }))
  const describe = (subject: Subject): Float32Array => {
    const values = measure(subject)
    return new Float32Array(features.map((feature) => values[feature.name]))
  }
  return { name, version, features, describe }
}

/** Table entries for features that have no plain words. */
export const wordless = (names: readonly string[]): Record<string, null> =>
  Object.fromEntries(names.map((name) => [name, null]))

export function joinRows(parts: readonly Float32Array[]): Float32Array {
  const row = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0))
  let at = 0
  for (const part of parts) {
    row.set(part, at)
    at += part.length
  }
  return row
}

export const describeWith = <Subject>(blocks: readonly Block<Subject>[], subject: Subject): Float32Array =>
  joinRows(blocks.map((block) => block.describe(subject)))
