// Every check, in order of speed. `npm test -- unit lisp` runs one stage, with arguments for its tool.
import { say } from './setup/process.js'
import { tools } from './setup/tools.js'

const [only, ...extra] = process.argv.slice(2)

try {
  const { node, electronNode } = await tools()
  const stages = {
    format: () => node(['node_modules/prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.']),
    lint: () => node(['node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.']),
    types() {
      node(['node_modules/typescript/bin/tsc'])
      node(['node_modules/svelte-check/bin/svelte-check', '--fail-on-warnings', '--output=machine'])
    },
    unit: () => electronNode(['node_modules/vitest/vitest.mjs', 'run', ...extra]),
    e2e: () => electronNode(['node_modules/@playwright/test/cli.js', 'test', ...extra], { display: true }),
  }
  if (only && !(only in stages)) throw new Error(`the stages are ${Object.keys(stages).join(', ')}`)
  for (const [name, stage] of Object.entries(stages)) {
    if (only && only !== name) continue
    say(`checking ${name}`)
    stage()
  }
} catch (error) {
  say(error.message)
  process.exitCode = 1
}
