// Seeded random numbers (Chris Doty-Humphrey's sfc32), and the draws that breeding makes from them.

export type Weighted<T> = readonly (readonly [weight: number, item: T])[]

/** Folds any mix of numbers and text into one 32-bit seed. */
export function seedFrom(...parts: (number | string)[]): number {
  const text = parts.join('\u0000')
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995)
    hash ^= hash >>> 15
  }
  return hash >>> 0
}

export class Random {
  private a = 0x9e3779b9
  private b: number
  private c = 0x243f6a88
  private counter = 1

  constructor(seed: number) {
    this.b = seed | 0
    // Nearby seeds start in nearby states, which a few turns pull apart.
    for (let turn = 0; turn < 15; turn++) this.next()
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const sum = (this.a + this.b + this.counter++) | 0
    this.a = this.b ^ (this.b >>> 9)
    this.b = (this.c + (this.c << 3)) | 0
    this.c = (((this.c << 21) | (this.c >>> 11)) + sum) | 0
    return (sum >>> 0) / 2 ** 32
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next()
  }

  /** Each doubling between two positive bounds is equally likely. */
  scale(low: number, high: number): number {
    return low * (high / low) ** this.next()
  }

  /** Both bounds included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1))
  }

  chance(probability: number): boolean {
    return this.next() < probability
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1
  }

  normal(spread = 1): number {
    return spread * Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next())
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)]
  }

  pickBy<T>(items: readonly T[], weight: (item: T) => number): T {
    const weights = items.map(weight)
    let left = this.next() * weights.reduce((sum, each) => sum + each, 0)
    return items.find((_, at) => (left -= weights[at]) < 0) ?? items[0]
  }

  /** Runs one of the weighted alternatives. */
  either<T>(...choices: Weighted<() => T>): T {
    return this.pickBy(choices, ([weight]) => weight)[1]()
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items]
    for (let at = result.length - 1; at > 0; at--) {
      const other = this.whole(0, at)
      ;[result[at], result[other]] = [result[other], result[at]]
    }
    return result
  }
}
