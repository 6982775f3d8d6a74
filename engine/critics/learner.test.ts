import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { Database } from '../library/database.ts'
import { addProject } from '../library/projects.ts'
import { draftProject } from '../studio/settings.ts'
import { favourite, traitsOf } from '../testing/artists.ts'
import { testEngine } from '../testing/library.ts'
import { scratchFolder } from '../testing/scratch.ts'

const open = new Set<Studio>()
afterEach(() => Promise.all([...open].map((studio) => studio.close())))

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length
/** A simulated taste for red over blue. */
const redness = (traits) => meanOf(traits.map((value, at) => value * (1 - (at % 3))))

/** One seeded project in a library of its own, so that two of them can be compared. */
class Studio {
  path = join(scratchFolder(), 'library.db')
  random = new Random(1)

  static async start(species = 'cppn') {
    const studio = new Studio()
    const db = new Database(studio.path)
    studio.project = addProject(db, { ...draftProject('Test', species, {}), seed: 7 })
    db.close()
    studio.species = species
    studio.connect()
    await studio.deal([], 'fresh')
    return studio
  }

  connect() {
    this.engine = testEngine(this.path, 1)
    this.ask = this.engine.ask
    open.add(this)
  }

  close() {
    open.delete(this)
    return this.engine.close()
  }

  async critic() {
    return (await this.ask('critics', { species: this.species }))[0]
  }

  async assist() {
    await this.ask('configure', { project: this.project, settings: { assist: (await this.critic()).id } })
  }

  async deal(picks, how = 'breed', heard?) {
    const { tiles } = await this.ask('deal', { project: this.project, picks, how, heard })
    this.works = tiles.map(({ work }) => work)
    this.children = tiles.filter(({ isParent }) => !isParent).map(({ work }) => work)
  }

  likings(works = this.works) {
    return Promise.all(works.map(async (work) => redness(await traitsOf(this.ask, 'field', work))))
  }

  async best() {
    return this.works[favourite(this.random, await this.likings())]
  }

  /** Breeds from one pick a grid, and lets the critic catch up after each. */
  async breed(grids, choose = () => this.best()) {
    for (let grid = 0; grid < grids; grid++) {
      await this.deal([await choose()])
      await this.critic()
    }
    return this.critic()
  }

  /** Fresh blood makes for plain choices, which show skill sooner than those among siblings. */
  async earnSkill() {
    for (let grid = 0; grid < 25; grid++) {
      await this.deal([], 'fresh')
      if ((await this.breed(1)).skill.verdict === 'has skill') break
    }
    return this.critic()
  }

  born() {
    return this.engine.rows('SELECT genome, variation, judge FROM works ORDER BY id')
  }
}

test('a critic learns a simulated taste, and Assist then serves it and signs the lineage', async () => {
  const [helped, alone] = [await Studio.start(), await Studio.start()]
  const { id, skill } = await helped.earnSkill()
  expect(skill.verdict).toBe('has skill')
  expect(skill.agreement).toBeGreaterThan(0.7)
  await alone.earnSkill()
  await helped.ask('renameCritic', { critic: id, name: 'Ruby' })
  await helped.assist()

  const means = []
  for (const studio of [helped, alone]) {
    await studio.deal([await studio.best()])
    // Some tiles go to the novel, so it is the better half that should gain.
    means.push(meanOf((await studio.likings(studio.children)).sort((a, b) => b - a).slice(0, 6)))
  }
  expect(means[0]).toBeGreaterThan(means[1])
  const parent = helped.works.find((work) => !helped.children.includes(work))
  expect(
    new Set(
      helped
        .born()
        .slice(-11)
        .map(([genome]) => genome),
    ).size,
  ).toBe(11)
  for (const work of helped.children) {
    expect((await helped.ask('describe', { work })).judge).toBe('artist, assisted by Ruby')
    expect(helped.engine.rows('SELECT parent FROM parents WHERE work = ?', work)).toEqual([[parent]])
  }
  expect((await alone.ask('describe', { work: alone.children[0] })).judge).toBe('artist')
})

test('with random picks it claims no skill, and has no say in any grid', async () => {
  const studio = await Studio.start()
  await studio.assist()
  const { isTaught, skill } = await studio.breed(16, () => studio.random.pick(studio.works))
  expect([isTaught, skill.tested]).toEqual([true, 15])
  expect(skill.verdict).not.toBe('has skill')
  expect(studio.born().filter(([, , judge]) => judge?.includes('assisted'))).toEqual([])
})

test('a pick that stands through "more like these" is no test of skill', async () => {
  const studio = await Studio.start()
  const [pick] = studio.works
  for (let grid = 0; grid < 4; grid++) {
    await studio.deal([pick], 'similar')
    await studio.critic()
  }
  expect(await studio.critic()).toMatchObject({ isTaught: true, skill: { tested: 0 } })
})

test('nor is a pick that a keep gave away', async () => {
  const studio = await Studio.start()
  const { isTaught, skill } = await studio.breed(4, async () => {
    const work = studio.random.pick(studio.children)
    await studio.ask('keep', { work, kept: true })
    await studio.critic()
    return work
  })
  expect([isTaught, skill.tested]).toEqual([true, 0])
})

test("it never learns from autopilot's scores", async () => {
  const studio = await Studio.start()
  await studio.breed(2)
  const stored = () => studio.engine.rows('SELECT seen, record, critic FROM critics')
  const before = stored()
  const judges = [{ kind: 'critic', source: (await studio.critic()).id }]
  const run = await studio.ask('evolve', { species: 'cppn', judges, population: 12, generations: 2, seed: 1 })
  while ((await studio.ask('stepRun', { run })).status === 'running');
  expect(studio.engine.rows("SELECT id FROM observations WHERE judge LIKE 'autopilot%'")).not.toEqual([])
  await studio.critic()
  expect(stored()).toEqual(before)
})

test('music that was not heard was not passed over', async () => {
  const studio = await Studio.start('music')
  const heard = []
  for (const count of [3, 4]) {
    const [pick, ...others] = studio.children.slice(0, count)
    heard.push(pick, ...others)
    await studio.deal([pick], 'breed', others)
    await studio.critic()
  }
  const { rows } = studio.engine
  expect(rows('SELECT work FROM descriptors ORDER BY work').flat()).toEqual(heard)
  expect(JSON.parse(rows('SELECT record FROM critics')[0][0])).toMatchObject([
    { scores: { length: 4 }, picked: [0] },
  ])
})

test('a reset forgets every earlier pick, and Assist steps back', async () => {
  const studio = await Studio.start()
  const { id, skill } = await studio.earnSkill()
  expect(skill.verdict).toBe('has skill')
  await studio.assist()
  await studio.ask('forgetCritic', { critic: id })
  expect(await studio.critic()).toMatchObject({ id, isTaught: false, leanings: [], skill: { tested: 0 } })

  expect((await studio.breed(2)).skill.tested).toBe(1)
  expect((await studio.ask('describe', { work: studio.children[0] })).judge).toBe('artist')
})

test('a restart loses nothing, not even a pick that was still to be learned', async () => {
  const [stopped, steady] = [await Studio.start(), await Studio.start()]
  await stopped.breed(3)
  await stopped.deal([await stopped.best()])
  await stopped.close()
  stopped.connect()
  await stopped.critic()
  const critic = await stopped.breed(1)
  expect(critic.skill.tested).toBe(4)
  expect(critic).toEqual(await steady.breed(5))
})
