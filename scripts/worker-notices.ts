// Vite gathers the licences of what a page holds, but not of what its workers hold. This writes a file for each worker.
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE = /^(?!\0).*\/node_modules\/(@[^/]+\/)?[^/]+/

/** In a file of its own, or at the end of its README. */
function licenceIn(folder: string): string | undefined {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name))
  const text = readFileSync(join(folder, file ?? 'README.md'), 'utf8').trim()
  return file ? text : text.match(/^(#+ )?licen[cs]e[^]*/im)?.[0]
}

function noticeOf(folder: string): string {
  const { name, version, license, main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  let text = licenceIn(folder)
  // TensorFlow.js has only a notice at the top of its code. Its dependency `long` has the same licence in full.
  if (!text && license === 'Apache-2.0') {
    const [copyright] = readFileSync(join(folder, main), 'utf8').match(/Copyright .*/)!
    text = `${copyright}\n\n${licenceIn(resolve('node_modules/long'))}`
  }
  if (!text) throw new Error(`${name} has no licence to pass on`)
  return `## ${name} - ${version} (${license})\n\n${text}\n`
}

export const workerNotices = (): Plugin => ({
  name: 'worker-notices',
  generateBundle(_, bundle) {
    const { name } = Object.values(bundle).find(({ type }) => type === 'chunk')!
    const folders = new Set([...this.getModuleIds()].flatMap((id) => id.match(PACKAGE)?.[0] ?? []))
    const source = ['# Licenses\n', ...[...folders].sort().map(noticeOf)].join('\n')
    if (folders.size > 0) this.emitFile({ type: 'asset', fileName: `NOTICES-${name}.md`, source })
  },
})
