// Timing and printing.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from '../e2e/app.ts'
import { plainCppn } from '../engine/testing/outside.ts'

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
export const percent = (flags: boolean[]): string =>
  `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}% of ${flags.length}`
export function spread(values: number[], digits: number): string {
  const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  )
  return `${least} to ${most}, median ${middle}`
}
export const print = (label: string, figure: string): void => console.log(`  ${label.padEnd(46)} ${figure}`)

export function milliseconds(step: () => unknown, runs = 1): number {
  const once = (): number => {
    const start = performance.now()
    step()
    return performance.now() - start
  }
  return median(Array.from({ length: runs }, once))
}

/** The whole command as a user runs it, launcher included. */
export function cultivar(...args: string[]): string {
  return execFileSync('node', [join(root, 'bin/cultivar.js'), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  })
}

/** The reference renderer's own time for each file, in the same runtime, without its start-up or any PNG. */
export function plainTimes(side: number, files: string[]): number[] {
  const lines = execFileSync(process.execPath, [plainCppn, `${side}`, ...files], { encoding: 'utf8' })
  return lines.trim().split('\n').map(parseFloat)
}
