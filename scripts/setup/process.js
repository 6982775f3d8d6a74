// Running other programs. Set-up talks only on standard error, since standard output is for results.
import { spawn, spawnSync } from 'node:child_process'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '../..')

export const say = (line) => console.error(`cultivar: ${line}`)

/** Runs a program to its end, and throws if it fails. With `capture`, gives what it printed. */
export function run(program, args, { capture = false, env, ...options } = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', capture ? 'pipe' : 2, 2],
    encoding: 'utf8',
    env: { ...process.env, ...env },
    // On Windows npm is a batch file.
    shell: program === 'npm' && process.platform === 'win32',
    ...options,
  })
  if (error?.code === 'ENOENT') throw new Error(`${program} is needed, and is not installed`)
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed`)
  return stdout
}

/** Lets a program take over the terminal, the signals and the exit status. */
export function handOver(program, args, env) {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (status) => (process.exitCode = status ?? 1))
  child.on('error', (error) => {
    say(`${program} could not start: ${error.message}`)
    process.exitCode = 1
  })
}
