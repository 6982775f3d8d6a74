// Helps a species to describe its genes, and to line up the parts of two genomes.
import type { Aspect, Gene } from '../contract.ts'

export type Path = readonly (string | number)[]
type Node = Record<string | number, unknown>

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((node, key) => (node as Node | undefined)?.[key], root)

export function withValueAt<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root
  const changed = withValueAt((root as Node)[key], rest, value)
  return (Array.isArray(root) ? root.with(key as number, changed) : { ...root, [key]: changed }) as Root
}

export type Range = Pick<Gene, 'low' | 'high' | 'whole' | 'ratio'>

export const SHARE: Range = { low: 0, high: 1 }
export const counting = (low: number, high: number): Range => ({ low, high, whole: true })

/** Gives a maker of genes that are each one number of this genome. A range stretches to hold the present value. */
export function genesIn<Genome>(
  genome: Genome,
): (name: string, path: Path, range: Range, aspect?: Aspect) => Gene<Genome> {
  return (name, path, { low, high, ...kind }, aspect = 'shape') => {
    const value = valueAt(genome, path) as number
    return {
      id: path.join('.'),
      name,
      aspect,
      value,
      low: Math.min(low, value),
      high: Math.max(high, value),
      whole: kind.whole,
      ratio: kind.ratio && value > 0,
      set: (whole, to) => withValueAt(whole, path, to),
    }
  }
}

/** Pairs the items of two lists in order. One that has no match is paired with nothing. */
export function paired<Item>(
  first: readonly Item[],
  second: readonly Item[],
  match: (a: Item, b: Item) => boolean,
): [Item | undefined, Item | undefined][] {
  let next = 0
  const skipTo = (end: number): [undefined, Item][] =>
    second.slice(next, end).map((item) => [undefined, item])
  const pairs: ReturnType<typeof paired<Item>> = []
  for (const item of first) {
    const at = second.findIndex((other, place) => place >= next && match(item, other))
    if (at < 0) pairs.push([item, undefined])
    else {
      pairs.push(...skipTo(at), [item, second[at]])
      next = at + 1
    }
  }
  return [...pairs, ...skipTo(second.length)]
}
