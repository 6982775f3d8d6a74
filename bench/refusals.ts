// How soon hostile files are refused, and in how much memory. Each is opened by a new process.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { HOSTILE_PARCELS } from '../engine/formats/testing/hostile-parcels.ts'
import { filling, HOSTILE } from '../engine/formats/testing/hostile.ts'
import { fileWith } from '../engine/testing/files.ts'
import { print } from './report.ts'

// The peak comes from /proc, since the one in `resourceUsage` is inherited from this process.
const OPEN = `
  import { readFileSync } from 'node:fs'
  import { readAny } from '../engine/formats/testing/read-any.ts'
  import { withScratchLibrary } from '../engine/library/database.ts'
  await withScratchLibrary(async (db) => {
    const start = performance.now()
    const said = await readAny(db, process.argv[1]).then(() => 'it opened', (error) => error.message)
    const ms = performance.now() - start
    const mb = parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]) / 1024
    console.log(JSON.stringify({ said, ms, mb }))
  })`

function open(name: string, content: string | Uint8Array): { said: string; ms: number; mb: number } {
  const path = fileWith(name, content)
  const args = ['--disable-warning=ExperimentalWarning', '--input-type=module', '--eval', OPEN, path]
  const printed = execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8' })
  rmSync(path)
  return JSON.parse(printed)
}

export async function refusals(): Promise<void> {
  print('an empty file, for comparison', `${open('empty.lisp', '').mb.toFixed(0)} MB`)
  for (const [kind, files] of Object.entries({ ...HOSTILE, ...HOSTILE_PARCELS })) {
    const results = []
    for (const [name, make, cause] of files) {
      const result = open(name, await make(filling()))
      if (!result.said.includes(cause))
        throw new Error(`${name} was not refused as it should be: ${result.said}`)
      results.push({ name, ...result })
    }
    const worst = (unit: 'ms' | 'mb', label: string): string => {
      const [found] = results.toSorted((a, b) => b[unit] - a[unit])
      return `${found[unit].toFixed(0)} ${label} (${found.name})`
    }
    print(kind, `${files.length} files; at most ${worst('ms', 'ms')} and ${worst('mb', 'MB')}`)
  }
}
