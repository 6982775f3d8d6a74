// Follows the manual's page with its very code. The golden file that it would write is in rosette-golden.
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { allSpecies } from '../engine/species/index.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'

const folder = scratchFolder()
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
symlinkSync(resolve('scripts/rosette-golden'), join(folder, 'golden'), 'junction')

const page = readFileSync('docs/adding-a-species.md', 'utf8')
for (const [, path, code] of page.matchAll(/^`(\S+)`:\n\n```ts\n([^]+?)```/gm)) {
  const outward = (specifier) => JSON.stringify(resolve(dirname(path), specifier.slice(1, -1)))
  writeFileSync(join(folder, basename(path)), code.replace(/'\.\.\/.+'/g, outward))
}

allSpecies.push((await import(join(folder, 'index.ts'))).rosette)
await import(join(folder, 'rosette.test.ts'))
