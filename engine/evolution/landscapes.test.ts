// Known results, reproduced through the same search that breeds art.
import { expect, test } from 'vitest'
import { SELECTIONS } from './parents.ts'
import { Random } from './random.ts'
import { mean, sum } from './statistics.ts'
import { bits, byBlocks, reals, Run, several } from './testing/toys.ts'
import { pmx, twoPoint } from './variation.ts'

const SEEDS = [1, 2, 3]

test.each(SELECTIONS)('%s selection finds the minimum of e^x(x³-3x²+5x-5)+6', (selection) => {
  const curve = (x) => Math.exp(x) * (x ** 3 - 3 * x ** 2 + 5 * x - 5) + 6
  // From -5 to 3, which holds a false minimum at -1.
  const toy = reals(1, ([gene]) => -curve(8 * gene - 5))
  const run = new Run(toy, { selection, way: 'generational', diversity: 'none' }).go(60)
  expect((-run.progress.best).toFixed(6)).toBe('0.563436')
})

/** Watson, Hornby and Pollack's hierarchical if-and-only-if: every aligned block of equal bits scores its size. */
function hiff(genes) {
  let [score, blocks] = [genes.length, genes]
  for (let size = 2; blocks.length > 1; size *= 2) {
    const merged = []
    for (let at = 0; at < blocks.length; at += 2) {
      const whole = blocks[at] >= 0 && blocks[at] === blocks[at + 1]
      merged.push(whole ? blocks[at] : -1)
      if (whole) score += size
    }
    blocks = merged
  }
  return score
}

test.each(SEEDS)('64-bit HIFF needs both one-point crossover and diversity (seed %i)', (seed) => {
  const options = { seed, population: 150, diversity: 'crowding', pressure: 2, crossover: 0.8 }
  const best = (changes) => new Run(bits(64, hiff), { ...options, ...changes }).go(120, 448).progress.best
  expect(best({})).toBe(448)
  expect(best({ crossover: 0 })).toBeLessThan(350)
  expect(best({ diversity: 'none' })).toBeLessThan(448)
})

test.each(SEEDS)('the royal road is climbed to its end (seed %i)', (seed) => {
  const road = byBlocks(8, (ones) => (ones === 8 ? 8 : 0))
  const run = new Run(bits(64, road, twoPoint), { seed, population: 100, spacing: 0.1, adaptation: 0 })
  expect(run.go(600, 64).progress.best).toBe(64)
})

test.each(SEEDS)('ten deceptive traps are all escaped (seed %i)', (seed) => {
  const traps = byBlocks(4, (ones) => (ones === 4 ? 4 : 3 - ones))
  const run = new Run(bits(40, traps, twoPoint), { seed, population: 150, crossover: 0.8 })
  expect(run.go(200, 40).champion).toEqual(several(40, () => 1))
})

test.each(SEEDS)('the highest peak of an NK landscape is found (seed %i)', (seed) => {
  const [n, k, random] = [18, 3, new Random(seed)]
  const tables = several(n, () => several(2 << k, () => random.next()))
  function height(word) {
    let total = 0
    for (let at = 0; at < n; at++) total += tables[at][((word >> at) | (word << (n - at))) & ((2 << k) - 1)]
    return total / n
  }
  let highest = 0
  for (let word = 0; word < 2 ** n; word++) highest = Math.max(highest, height(word))
  const toy = bits(n, (genes) => height(parseInt(genes.join(''), 2)))
  expect(new Run(toy, { seed }).go(80, highest).progress.best).toBe(highest)
})

test('partially mapped crossover keeps a permutation, with a stretch of one parent and most of the other', () => {
  const random = new Random(4)
  const first = several(12, (at) => at)
  const inherited = several(300, () => {
    const second = random.shuffled(first)
    const child = pmx(random, first, second)
    expect(child.toSorted((a, b) => a - b)).toEqual(first)
    const [own, theirs] = [first, second].map(
      (parent) => child.filter((gene, at) => gene === parent[at]).length,
    )
    expect(theirs).toBeGreaterThan(0)
    // Each gene taken from the second parent displaces at most one other.
    expect(own).toBeGreaterThanOrEqual(12 - 2 * theirs)
    return own
  })
  expect(mean(inherited)).toBeGreaterThan(4)
  expect(mean(inherited)).toBeLessThan(9)
})

test('a Sudoku is solved by permuting the digits missing from each row', () => {
  const rows = (text) => text.split(' ').map((row) => [...row].map(Number))
  const puzzle = rows(
    '530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005 000080079',
  )
  const answer = rows(
    '534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179',
  )
  const missing = puzzle.map((row) => several(9, (at) => at + 1).filter((digit) => !row.includes(digit)))
  const filled = (genome) =>
    puzzle.map((row, y) => {
      let next = 0
      return row.map((given) => given || genome[y][next++])
    })
  /** Repeats in columns and boxes. Repeating a given digit is certainly wrong, so it costs more. */
  function clashes(grid) {
    const seen = new Uint8Array(18 * 10)
    let count = 0
    for (const givens of [true, false]) {
      for (let cell = 0; cell < 81; cell++) {
        const [x, y] = [cell % 9, Math.floor(cell / 9)]
        if (puzzle[y][x] > 0 !== givens) continue
        for (const group of [x, 9 + 3 * Math.floor(y / 3) + Math.floor(x / 3)]) {
          count += seen[10 * group + grid[y][x]]
          seen[10 * group + grid[y][x]] ||= givens ? 3 : 1
        }
      }
    }
    return count
  }
  const toy = {
    create: (random) => missing.map((digits) => random.shuffled(digits)),
    cross: (random, first, second) =>
      first.map((row, y) => (random.chance(0.5) ? pmx(random, row, second[y]) : row)),
    mutate(random, genome) {
      const y = random.whole(0, 8)
      const [a, b] = random.shuffled(several(genome[y].length, (at) => at))
      return genome.with(y, genome[y].with(a, genome[y][b]).with(b, genome[y][a]))
    },
    fitness: (genome) => -clashes(filled(genome)),
    traits: (genome) => genome.flat().map((digit) => digit / 9),
  }
  expect(sum(missing.map((digits) => digits.length))).toBe(51)
  expect(filled(new Run(toy, { seed: 1, population: 100, spacing: 0.2 }).go(400, 0).champion)).toEqual(answer)
})
