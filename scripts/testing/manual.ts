// Reads the manual's commands and runs them as a shell would, for the tests that keep the manual true.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { scratchFolder } from '../../engine/testing/scratch.ts'
import { supply } from './props.ts'

export const PAGES = ['README.md', ...globSync('docs/*.md').sort()]

/** All that is run otherwise than it is printed. Besides these, a show is stopped once it is on screen. */
const CHANGES: [printed: string | RegExp, run: string, why: string][] = [
  ['$S', 'biomorph', 'it stands for any species'],
  [/\| parallel /, '| xargs -I{} bash -c ', 'GNU parallel is seldom installed'],
  ['3840x2160', '32x18', '360 frames of 4K take many minutes'],
  ['--days 7', '--days 2', 'a week takes longer and is no different'],
  ['--generations 100', '--generations 2 --population 12', 'a real run takes a minute'],
]

export function commandsIn(page: string): string[] {
  return [...readFileSync(page, 'utf8').matchAll(/^ *```(?:sh|bash|shell)\n([^]+?)```/gm)]
    .flatMap(([, block]) => block.replaceAll('\\\n', '').split('\n'))
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter((line) => /(^|['\s])cultivar( |$)/.test(line))
    .map((line) => CHANGES.reduce((changed, [printed, run]) => changed.replace(printed, run), line))
}

export const isShow = (line: string): boolean => line.startsWith('cultivar gallery')
export const needsDisplay = (line: string): boolean =>
  isShow(line) || /--format (wav|mp4|webm)|--lit|--preset "\w+ film"/.test(line)

/** The library is named outright, so that no system's own is ever touched. */
const PRELUDE =
  'cultivar() { node "$LAUNCHER" --library "$LIBRARY" "$@"; }; export -f cultivar; set -o pipefail'

/** Someone who follows one page, in a folder and a library of their own. */
export class Reader {
  readonly home = scratchFolder()
  private readonly folder = scratchFolder()
  private readonly library = join(this.home, 'library.db')
  private readonly outs: string[] = []

  /** What the line names is supplied, unless the page should have made it. A show gets a process group of its own. */
  async start(line: string): Promise<ChildProcess> {
    this.outs.push(...Array.from(line.matchAll(/--out ([^\s']+)/g), ([, out]) => out))
    const assumed = (line.match(/[\w*/-]+\.[a-z]+\b/g) ?? []).filter(
      (name) =>
        !this.outs.some((out) => `${name}/`.startsWith(`${out}/`)) &&
        globSync(name, { cwd: this.folder }).length === 0,
    )
    await supply(
      this.library,
      assumed.map((name) => join(this.folder, name)),
    )
    const env = {
      ...process.env,
      ELECTRON_RUN_AS_NODE: undefined,
      XDG_DATA_HOME: this.home,
      XDG_CONFIG_HOME: this.home,
      LAUNCHER: resolve('bin/cultivar.js'),
      LIBRARY: this.library,
    }
    return spawn('bash', ['-c', `${PRELUDE}; ${line}`], { cwd: this.folder, env, detached: isShow(line) })
  }

  /** Throws unless it succeeds, and its --out then holds something of its --format. */
  async run(line: string): Promise<void> {
    const shell = await this.start(line)
    const [[status], errors] = await Promise.all([
      once(shell, 'exit'),
      text(shell.stderr!),
      text(shell.stdout!),
    ])
    if (status !== 0) throw new Error(`${line}\nfailed: ${errors}`)
    if (!line.includes('--out ')) return
    const out = join(this.folder, this.outs.at(-1)!)
    const [, format = '*'] = line.match(/--format (\w+)/) ?? []
    const files = existsSync(out) && statSync(out).isFile() ? [out] : globSync(join(out, `*.${format}`))
    if (files.length === 0 || files.some((file) => statSync(file).size === 0))
      throw new Error(`${line}\nwrote nothing, or an empty file`)
  }
}
