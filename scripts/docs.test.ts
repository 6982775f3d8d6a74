import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { readLisp } from '../engine/formats/lisp.ts'
import { readShow } from '../engine/formats/show.ts'
import { admit } from '../engine/species/specimen.ts'
import { functionTable } from './function-table.ts'

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const found = (pattern) =>
  pages.flatMap((page) => [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, text]) => [page, text]))

test('the table of functions is up to date', () => {
  expect(readFileSync('docs/functions.md', 'utf8')).toBe(functionTable())
})

test.each(found(/\]\(([^)#]+)[)#]/g))('%s links to %s, which exists', (page, target) => {
  expect(existsSync(join(dirname(page), target))).toBe(true)
})

test('the show file in the manual opens', () => {
  const [, text] = readFileSync('docs/show-file.md', 'utf8').match(/```json\n([^`]+)```/)
  expect(readShow(text, '')).toMatchObject(JSON.parse(text))
})

test.each(found(/```lisp\n([^`]+)```/g))('the expressions in %s open', (_, text) => {
  for (const tree of readLisp(text))
    expect(admit('expression', { tree, palette: null }).genome.tree).toEqual(tree)
})
