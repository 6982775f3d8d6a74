import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { momentsOf } from './algebra.ts'
import {
  committeeSchema,
  leaningsOf,
  MOST_WORKS,
  opinionsOf,
  QUICK,
  skillByCrossValidation,
  teach,
  type Committee,
  type Evidence,
} from './index.ts'

type Taste = (row: number[]) => number

const WIDTH = 12
const works = (seed: number, count: number, width = WIDTH) => {
  const random = new Random(seed)
  return Array.from({ length: count }, () => Array.from({ length: width }, () => random.normal()))
}
const plain: Taste = (row) => row[0] - 0.7 * row[3]
const whim = (seed: number): Taste => {
  const random = new Random(seed)
  return () => random.normal()
}
const scoresOf = (committee: Committee, rows: number[][]) =>
  opinionsOf(committee, rows).map(({ score }) => score)
const meanOf = (values: number[]) => momentsOf(values).mean

/** The correlation of scores with the simulated taste, on fresh works. */
function accuracy(committee: Committee, taste: Taste): number {
  const rows = works(999, 400, committee.senses.centres.length)
  const [scores, truths] = [scoresOf(committee, rows), rows.map(taste)]
  const [a, b] = [momentsOf(scores), momentsOf(truths)]
  return meanOf(scores.map((score, at) => (score - a.mean) * (truths[at] - b.mean))) / (a.spread * b.spread)
}

const rated = (rows: number[][], taste: Taste): Evidence => ({
  rows,
  ratings: rows.map((features, row) => ({ row, rating: taste(features) })),
})

function chosen(rows: number[][], taste: (row: number[], grid: number) => number): Evidence {
  const choices = Array.from({ length: rows.length / 12 }, (_, grid) => {
    const shown = Array.from({ length: 12 }, (_, at) => 12 * grid + at)
    const appeals = shown.map((row) => taste(rows[row], grid))
    return { shown, picked: [shown[appeals.indexOf(Math.max(...appeals))]] }
  })
  return { rows, choices }
}

function sorted(rows: number[][], taste: Taste, count: number): { liked: number[]; background: number[] } {
  const places = [...rows.keys()]
  const appeals = rows.map(taste)
  const liked = places.slice(100).sort((a, b) => appeals[b] - appeals[a])
  return { liked: liked.slice(0, count), background: places.slice(0, 100) }
}

const quickly = { seed: 1, effort: QUICK }

describe('teaching', () => {
  test('ratings give scores on their own scale', () => {
    const taste: Taste = (row) => 500 + 40 * plain(row)
    const committee = teach(rated(works(1, 100), taste), quickly)
    const rows = works(2, 200)
    expect(
      meanOf(scoresOf(committee, rows).map((score, at) => Math.abs(score - taste(rows[at])))),
    ).toBeLessThan(8)
  })

  test('evolution finds what direct links cannot, and a warm start keeps it', () => {
    const taste: Taste = (row) => Math.abs(row[1] + row[4]) - Math.abs(row[1] - row[4])
    const evidence = rated(works(3, 150), taste)
    const evolved = teach(evidence, { seed: 1 })
    expect(accuracy(teach(evidence, { seed: 1, effort: 0 }), taste)).toBeLessThan(0.3)
    expect(accuracy(evolved, taste)).toBeGreaterThan(0.85)
    expect(accuracy(teach(evidence, { seed: 2, effort: 0, from: evolved }), taste)).toBeGreaterThan(0.85)
    expect(
      new Set(evolved.members.flatMap(({ units }) => units.map(({ step }) => step))).size,
    ).toBeGreaterThan(5)
  })

  test('a family of features that tells nothing loses its say', () => {
    const taste: Taste = (row) => row.slice(0, 10).reduce((sum, value) => sum + value)
    const noise = whim(1)
    const evidence = rated(works(4, 70, 110), (row) => taste(row) + 2 * noise(row))
    const [apart, together] = [[10, 100], undefined].map((families) =>
      accuracy(teach({ ...evidence, families }, { seed: 1, effort: 0 }), taste),
    )
    expect(apart).toBeGreaterThan(together + 0.1)
  })

  test('three grids teach something, and more grids teach more and leave less doubt', () => {
    const [few, many] = [3, 30].map((grids) =>
      [1, 2, 3, 4].map((seed) => teach(chosen(works(seed, 12 * grids), plain), quickly)),
    )
    const doubt = (all: Committee[]) =>
      meanOf(all.flatMap((each) => opinionsOf(each, works(9, 50)).map(({ uncertainty }) => uncertainty)))
    expect(meanOf(few.map((each) => accuracy(each, plain)))).toBeGreaterThan(0.35)
    expect(meanOf(many.map((each) => accuracy(each, plain)))).toBeGreaterThan(0.8)
    expect(doubt(many)).toBeLessThan(0.8 * doubt(few))
  })

  test('recent grids outweigh old ones', () => {
    const evidence = chosen(works(5, 12 * 40), (row, grid) => (grid < 20 ? -row[0] : row[0]))
    expect(accuracy(teach(evidence, quickly), (row) => row[0])).toBeGreaterThan(0.4)
  })

  test('liked pictures are told from a background, and keeps from what else was shown', () => {
    const rows = works(6, 300)
    const { liked, background } = sorted(rows, plain, 25)
    const choices = [{ shown: [...background, ...liked], picked: [] }]
    expect(accuracy(teach({ rows, liked, background }, quickly), plain)).toBeGreaterThan(0.7)
    expect(accuracy(teach({ rows, kept: liked, choices }, quickly), plain)).toBeGreaterThan(0.7)
  })

  test('liked pictures alone teach likeness to them', () => {
    const rows = works(7, 15).map((row) => row.map((value) => 0.5 * value + 0.3))
    const committee = teach({ rows, liked: [...rows.keys()] }, quickly)
    expect(accuracy(committee, (row) => -Math.hypot(...row.map((value) => value - 0.3)))).toBeGreaterThan(0.6)
  })

  test('each kind of evidence adds to the others', () => {
    const rows = works(8, 240)
    const ratings = rated(rows.slice(0, 60), (row) => row[0]).ratings
    const committee = teach({ ...chosen(rows, (row) => row[1]), ratings }, quickly)
    for (const at of [0, 1]) expect(accuracy(committee, (row) => row[at])).toBeGreaterThan(0.3)
  })

  test('works beyond the limit are not learned from', () => {
    const evidence = chosen(works(9, MOST_WORKS.choices + 600), plain)
    const latest = { ...evidence, choices: evidence.choices!.slice(50) }
    expect(teach(evidence, quickly)).toEqual(teach(latest, quickly))
  })

  test('the seed decides everything', () => {
    const evidence = rated(works(10, 40), plain)
    expect(teach(evidence, quickly)).toEqual(teach(evidence, quickly))
    expect(teach(evidence, { ...quickly, seed: 2 })).not.toEqual(teach(evidence, quickly))
  })

  test.each<[string, Evidence]>([
    ['no evidence', { rows: works(1, 3) }],
    ['one rating', rated(works(1, 1), plain)],
    ['two ratings', rated(works(1, 2), plain)],
    ['equal ratings', rated(works(1, 9), () => 4)],
    ['equal works', rated(new Array(9).fill(works(1, 1)[0]), whim(1))],
    ['one liked picture', { rows: works(1, 1), liked: [0] }],
    ['a missing feature', rated(works(1, 9).with(0, new Array(WIDTH).fill(NaN)), whim(1))],
    ['plenty', rated(works(1, 60), plain)],
  ])('%s: the committee survives a file, and scores anything', (_, evidence) => {
    const committee = teach(evidence, quickly)
    expect(v.parse(committeeSchema, JSON.parse(JSON.stringify(committee)))).toEqual(committee)
    const strange = [0, 1e300, -Infinity, NaN].map((value) => new Array(WIDTH).fill(value))
    for (const { score, uncertainty } of opinionsOf(committee, strange))
      expect(Math.abs(score) + uncertainty).toBeLessThan(100)
  })

  test('faulty evidence is refused', () => {
    const rows = works(1, 4)
    expect(() => teach({ rows, liked: [4] }, quickly)).toThrow('missing work')
    expect(() => teach({ rows: [...rows, [1]] }, quickly)).toThrow('described differently')
    expect(() => teach({ rows, ratings: [{ row: 0, rating: NaN }] }, quickly)).toThrow('rating')
    expect(() => teach({ rows, families: [5] }, quickly)).toThrow('families')
    expect(() => opinionsOf(teach(rated(rows, plain), quickly), [[1]])).toThrow('other features')
  })

  test.each<[string, (committee: Committee) => unknown]>([
    ['a link to nothing', ({ members }) => (members[0].units[0].inputs[0] = 99)],
    ['a lost weight', ({ members }) => members[0].direct.pop()],
    ['a huge weight', ({ members }) => (members[0].outputs[0] = 1e300)],
    ['too many members', ({ members }) => members.push(members[0])],
    ['a wrong family', ({ senses }) => senses.families[0]++],
  ])('the schema refuses %s', (_, damage) => {
    const committee = teach(
      rated(works(1, 60), (row) => Math.abs(row[0])),
      quickly,
    )
    damage(committee)
    expect(v.is(committeeSchema, committee)).toBe(false)
  })
})

describe('cross-validation', () => {
  test('finds a taste in ratings, which grows with teaching', () => {
    const noise = whim(2)
    const skill = skillByCrossValidation(
      rated(works(1, 80), (row) => plain(row) + noise(row)),
      1,
    )
    expect(skill).toMatchObject({ verdict: 'has skill', tested: 80, chance: 0.5 })
    expect(skill.agreement).toBeGreaterThan(skill.curve[0].agreement)
  })

  test('finds a taste in liked pictures, if there is a background', () => {
    const rows = works(2, 300)
    const { liked, background } = sorted(rows, plain, 20)
    expect(skillByCrossValidation({ rows, liked, background }, 1).verdict).toBe('has skill')
    expect(skillByCrossValidation({ rows, liked }, 1).verdict).toBe('too little evidence')
  })

  test('claims nothing from random ratings, or from a few', () => {
    const verdicts = Array.from(
      { length: 20 },
      (_, seed) => skillByCrossValidation(rated(works(seed, 50), whim(seed + 50)), seed).verdict,
    )
    expect(verdicts).not.toContain('has skill')
    expect(verdicts.filter((verdict) => verdict === 'no better than chance').length).toBeGreaterThan(14)
    expect(skillByCrossValidation(rated(works(1, 6), plain), 1).verdict).toBe('too little evidence')
  })
})

describe('plain words', () => {
  const features = Array.from({ length: WIDTH }, (_, at) => ({
    name: `${at}`,
    phrases: [`low ${at}`, `high ${at}`] as const,
  }))
  const wordsFor = (evidence: Evidence) =>
    leaningsOf(teach(evidence, quickly), evidence, features).map(({ likes, dislikes }) => [likes, dislikes])

  test('name each real effect once, strongest first', () => {
    const rows = works(1, 360).map((row) => row.with(1, row[0] + 0.7 * row[1]))
    const expected = [
      ['high 0', 'low 0'],
      ['low 3', 'high 3'],
    ]
    expect(wordsFor(rated(rows, (row) => row[0] - 0.5 * row[3]))).toEqual(expected)
    expect(wordsFor(chosen(rows, (row) => row[5]))).toEqual([['high 5', 'low 5']])
  })

  test('are seldom found for random picks', () => {
    const said = Array.from({ length: 30 }, (_, seed) => wordsFor(chosen(works(seed, 120), whim(seed + 50))))
    expect(said.filter((words) => words.length > 0).length).toBeLessThan(4)
  })
})
