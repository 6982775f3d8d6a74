import { afterAll, expect, test } from 'vitest'
import { testEngine } from '../testing/library.ts'

process.env.CULTIVAR_SEED = 'lineage'
const { ask, close } = testEngine()
afterAll(close)

const works = (grid) => grid.tiles.map(({ work }) => work)

test('the tree holds every branch, both parents of a blend, and what changed at each step', async () => {
  const first = await ask('newProject', { species: 'biomorph', settings: { tiles: 4 } })
  const project = first.project.id
  const [a, b, , c] = works(first)
  const { work: blend } = await ask('edit', { project, work: a, edit: { blend: { toward: b, share: 0.3 } } })
  const { work: turned } = await ask('edit', {
    project,
    work: blend,
    edit: { genes: { 'pen.buds': 12, hue: 0.5 } },
  })
  const branch = await ask('branch', { project, work: c })

  const { strands, here } = await ask('tree', { project })
  const [trunk, twig] = [first.generation.id, branch.generation.id]
  expect(strands).toEqual([
    { id: trunk, from: null, first: 0, last: 2 },
    { id: twig, from: trunk, first: 1, last: 1 },
  ])
  expect(here).toEqual({ strand: twig, depth: 1 })

  const places = [{ strand: trunk, depth: 0 }, { strand: trunk, depth: 1 }, here]
  const [founders, blended, children] = await ask('columns', { places })
  expect(founders.works.map(({ chosenBy }) => chosenBy)).toEqual(['artist', 'artist', undefined, 'artist'])
  expect(blended.works).toMatchObject([
    { work: blend, parents: [a, b].map((work) => ({ work, place: places[0] })) },
  ])
  expect(children.works.map(({ work }) => work)).toEqual(works(branch).filter((work) => work !== c))

  expect(await ask('ancestry', { work: turned })).toEqual({
    ancestors: [a, b, blend, turned],
    line: [a, blend, turned],
  })
  expect(await ask('changes', { project, works: [turned, blend, a] })).toMatchObject([
    { headline: 'Edited by hand', details: ['buds up', 'palette'] },
    { headline: 'A blend of two works' },
    { headline: 'A founder', details: [] },
  ])
})

test('a run’s steps are a critic’s, and its unshown ancestors can be branched from', async () => {
  const judges = [{ kind: 'measure', id: 'contrast', weight: 1 }]
  const run = await ask('evolve', {
    species: 'cppn',
    from: [],
    judges,
    generations: 8,
    population: 40,
    seed: 1,
  })
  for (let step = 0; step < 8; step++) await ask('stepRun', { run })
  const [{ id: project }] = await ask('projects', {})
  const {
    strands: [{ id: strand, last }],
  } = await ask('tree', { project })
  const columns = await ask('columns', {
    places: Array.from({ length: last }, (_, at) => ({ strand, depth: at + 1 })),
  })
  const born = columns.flatMap((column) => column.works)
  expect(new Set(born.map(({ bredBy }) => bredBy))).toEqual(new Set(['critic']))

  const remote = born.find(({ parents }) => parents[0]?.isRemote)
  const [unshown] = (await ask('describe', { work: remote.work })).parents
  const grid = await ask('branch', { project, work: unshown })
  expect(grid.tiles.filter(({ isParent }) => isParent).map(({ work }) => work)).toEqual([unshown])
})
