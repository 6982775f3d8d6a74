import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { getCritic, updateCritic } from '../library/critics.ts'
import { Database } from '../library/database.ts'
import { membersOf } from '../library/generations.ts'
import { addProject, getProject } from '../library/projects.ts'
import { getWork } from '../library/works.ts'
import { planGrid } from '../studio/plan.ts'
import { draftProject } from '../studio/settings.ts'
import { testEngine } from '../testing/library.ts'
import { Rig } from '../testing/rig.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { assistanceFor } from './assistance.ts'

/** A project two picks old, whose critic assists, and whose fourth tile is about to be bred from. */
async function underWay(species: string) {
  const path = join(scratchFolder(), 'library.db')
  const db = new Database(path)
  const project = addProject(db, { ...draftProject('Test', species, {}), seed: 7 })
  const { ask, close } = testEngine(path, 1)
  let { tiles } = await ask('deal', { project, picks: [], how: 'fresh' })
  for (const at of [1, 2]) ({ tiles } = await ask('deal', { project, picks: [tiles[at].work], how: 'breed' }))
  const [{ id }] = await ask('critics', { species })
  await ask('configure', { project, settings: { assist: id } })
  await close()
  onTestFinished(() => db.close())
  const stored = getProject(db, project)
  const plan = planGrid('breed', membersOf(db, stored.cursor), [tiles[3].work], stored.settings)
  function grantSkill() {
    const { critic, ...rest } = getCritic(db, id)
    updateCritic(db, { ...rest, critic: { ...critic, skill: { ...critic.skill, verdict: 'has skill' } } })
  }
  return {
    help: () => assistanceFor(db, stored, plan),
    grantSkill,
    parent: getWork(db, tiles[3].work).genome,
  }
}

test('a critic has no say without skill, and with it learns from the very pick that is bred from', async () => {
  const { help, grantSkill, parent } = await underWay('cppn')
  const [rig, wider] = [new Rig(1), new Rig(2)]
  onTestFinished(() => Promise.all([rig.close(), wider.close()]).then())
  const breed = (rig: Rig) => rig.breed('cppn', 1, { parents: [parent], count: 11, ...help() })
  expect(help()).toEqual({ history: [] })
  expect((await breed(rig)).map(({ opinion }) => opinion)).toEqual(new Array(11).fill(undefined))

  grantSkill()
  expect(help().history!.map(({ picked }) => picked)).toEqual([[1], [2], [3]])
  const brood = await breed(rig)
  expect(brood.filter(({ opinion }) => opinion)).toHaveLength(11)
  expect(await breed(wider)).toEqual(brood)
})

test('music that may not have been heard is left out', async () => {
  const { help, grantSkill } = await underWay('music')
  grantSkill()
  expect(help().history!.map(({ picked }) => picked)).toEqual([[1], [2]])
})
