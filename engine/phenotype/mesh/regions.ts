// Finds the separate pieces of a volume, and the separate pockets of air, by joining runs of samples.
import { lowestBit, signsOf } from './signs.ts'
import type { Volume } from './volume.ts'

export interface Region {
  solid: boolean
  samples: number
  /** The start and end of each of its runs, as indices into the volume. */
  runs: number[]
}

/** The open air is left out. Samples that touch only diagonally are apart. */
export function regionsOf(volume: Volume, { words, perRow } = signsOf(volume)): Region[] {
  const [nx, ny, nz] = volume.size
  // Every row starts and ends in air, so its odd runs are the solid ones.
  const starts: number[] = []
  const firstRuns = new Int32Array(ny * nz + 1)
  for (let row = 0; row < ny * nz; row++) {
    firstRuns[row] = starts.push(row * nx) - 1
    for (let word = 0, carry = 0; word < perRow; word++) {
      const inside = words[row * perRow + word]
      for (let changes = inside ^ ((inside << 1) | carry); changes; changes &= changes - 1) {
        starts.push(row * nx + 32 * word + lowestBit(changes))
      }
      carry = inside >>> 31
    }
  }
  firstRuns[ny * nz] = starts.push(nx * ny * nz) - 1

  // The runs at the ends of the rows are known to be the open air.
  const links = new Int32Array(starts.length)
  for (let row = 0; row < ny * nz; row++) {
    for (let run = firstRuns[row] + 1; run < firstRuns[row + 1] - 1; run++) links[run] = run
  }
  function rootOf(run: number): number {
    for (; links[run] !== run; run = links[run]) links[run] = links[links[run]]
    return run
  }
  function joinRows(row: number, earlier: number): void {
    if (firstRuns[row + 1] - firstRuns[row] + firstRuns[earlier + 1] - firstRuns[earlier] === 2) return
    const shift = (row - earlier) * nx
    for (let a = firstRuns[row], b = firstRuns[earlier]; a < firstRuns[row + 1];) {
      if (((a - firstRuns[row]) & 1) === ((b - firstRuns[earlier]) & 1)) {
        const [one, other] = [rootOf(a), rootOf(b)]
        links[Math.max(one, other)] = Math.min(one, other)
      }
      const lead = starts[a + 1] - starts[b + 1] - shift
      if (lead <= 0) a++
      if (lead >= 0) b++
    }
  }
  for (let row = 1; row < ny * nz; row++) {
    if (row % ny) joinRows(row, row - 1)
    if (row >= ny) joinRows(row, row - ny)
  }

  const regions = new Map<number, Region>()
  for (let run = 0; run < starts.length - 1; run++) {
    if (rootOf(run) === 0) continue
    let region = regions.get(rootOf(run))
    if (!region)
      regions.set(rootOf(run), (region = { solid: volume.values[starts[run]] < 0, samples: 0, runs: [] }))
    region.samples += starts[run + 1] - starts[run]
    region.runs.push(starts[run], starts[run + 1])
  }
  return [...regions.values()]
}

/** Turns a piece to air, or a pocket to solid. */
export function erase({ values, cell }: Volume, { solid, runs }: Region): void {
  for (let at = 0; at < runs.length; at += 2) values.fill(solid ? cell : -cell, runs[at], runs[at + 1])
}
