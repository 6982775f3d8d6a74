import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { readLisp } from '../engine/formats/lisp.ts'
import { readShow } from '../engine/formats/show.ts'
import { admit } from '../engine/species/specimen.ts'
import { functionTable } from './function-table.ts'
import { commandsIn, needsDisplay, PAGES, Reader } from './testing/manual.ts'

const read = (page) => readFileSync(page, 'utf8')
const found = (pattern) =>
  PAGES.flatMap((page) => [...read(page).matchAll(pattern)].map(([, text]) => [page, text]))

test('the table of functions is up to date', () => {
  expect(readFileSync('docs/functions.md', 'utf8')).toBe(functionTable())
})

/** As GitHub makes them. */
const anchorsIn = (page) =>
  Array.from(read(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

test.each(found(/\]\((?!https?:)([^)\s]+)\)/g))('%s links to %s, which exists', (page, link) => {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  expect(existsSync(target)).toBe(true)
  if (anchor) expect(anchorsIn(target)).toContain(anchor)
})

// e2e/manual.spec.ts takes the pages that need a display.
test.each(PAGES.filter((page) => commandsIn(page).length > 0 && !commandsIn(page).some(needsDisplay)))(
  'the commands in %s work',
  async (page) => {
    const reader = new Reader()
    for (const line of commandsIn(page)) await reader.run(line)
  },
  180_000,
)

/** Every command under some words, and every flag, as --help lists them. */
function offered(words = []) {
  const help = execFileSync('node', ['bin/cultivar.js', ...words, '--help'], { encoding: 'utf8' })
  const [options, commands = ''] = help.split(/^Commands:$/m)
  const names = commands.split('\n\n')[0].match(/(?<=^ {2})(?!help)\w+/gm) ?? []
  return [
    ['cultivar', ...words].join(' '),
    ...options.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm),
    ...names.flatMap((name) => offered([...words, name])),
  ]
}

test('the manual names every command and flag', () => {
  const [all, manual] = [offered(), PAGES.map(read).join('\n')]
  expect(all).toEqual(expect.arrayContaining(['cultivar show merge', '--embed-genome']))
  expect(all.filter((words) => !new RegExp(`${words}(?![\\w-])`).test(manual))).toEqual([])
})

test('the show file in the manual opens', () => {
  const [, text] = readFileSync('docs/show-file.md', 'utf8').match(/```json\n([^`]+)```/)
  expect(readShow(text, '')).toMatchObject(JSON.parse(text))
})

test.each(found(/```lisp\n([^`]+)```/g))('the expressions in %s open', (_, text) => {
  for (const tree of readLisp(text))
    expect(admit('expression', { tree, palette: null }).genome.tree).toEqual(tree)
})
