import { describe, expect, test } from 'vitest'
import { Random } from '../../engine/evolution/random.ts'
import { Tracker } from './tracker.ts'

const TURN = 0.3

/** Films actors through a detector that jitters and misses. `x(time)` is undefined while one is unseen. */
function film(seed, seconds, ...actors) {
  const random = new Random(seed)
  let lastId = 0
  const tracker = new Tracker(() => ++lastId)
  return Array.from({ length: Math.round(seconds / TURN) }, (_, frame) => {
    const time = frame * TURN
    const faces = actors.flatMap(({ x, y = 0.5, size = 0.1, moves = 0.8, missed = 0.1 }) =>
      x(time) === undefined || random.chance(missed)
        ? []
        : {
            x: x(time) + random.normal(0.04 * size),
            y: y + random.normal(0.06 * size),
            size: size * (1 + random.normal(0.05)),
            moved: random.chance(typeof moves === 'function' ? moves(time) : moves),
          },
    )
    return { time, viewers: tracker.update(random.shuffled(faces), time) }
  })
}

const during = (frames, from, to = Infinity) => frames.filter(({ time }) => time >= from && time < to)
const idsIn = (frames) => [...new Set(frames.flatMap(({ viewers }) => viewers.map(({ id }) => id)))]
const countsIn = (frames) => [...new Set(frames.map(({ viewers }) => viewers.length))]
const awayBetween = (from, to) => (time) => (time >= from && time < to ? undefined : 0.5)

describe.each([1, 2, 3, 4, 5, 6, 7, 8])('seed %i', (seed) => {
  test('one visit is one id, through missed detections, and ends soon after', () => {
    const frames = film(seed, 70, { x: awayBetween(60, 70), missed: 0.15 })
    expect(idsIn(frames)).toEqual([1])
    expect(countsIn(during(frames, 4, 60))).toEqual([1])
    expect(countsIn(during(frames, 62))).toEqual([0])
  })

  test('a glance away keeps the id, and a long absence does not', () => {
    expect(idsIn(film(seed, 30, { x: awayBetween(10, 12.5) }))).toEqual([1])
    expect(idsIn(film(seed, 30, { x: awayBetween(10, 16) }))).toEqual([1, 2])
  })

  test('neighbours, and people who cross, keep their own ids', () => {
    const neighbours = film(seed, 60, { x: () => 0.45 }, { x: () => 0.54 })
    const crossing = film(seed, 12, { x: (t) => 0.1 + t / 15 }, { x: (t) => 0.9 - t / 15, y: 0.55 })
    const leftToRight = ({ viewers }) => viewers.toSorted((a, b) => a.x - b.x).map(({ id }) => id)
    expect(new Set(during(neighbours, 4).map((frame) => leftToRight(frame).join())).size).toBe(1)
    expect(idsIn(crossing)).toHaveLength(2)
    expect(leftToRight(crossing.at(-1))).toEqual(leftToRight(during(crossing, 4)[0]).reverse())
  })

  test('ghosts are not counted', () => {
    const random = new Random(seed)
    const ghost = { x: (time) => (time % 3 < TURN ? random.next() : undefined), moves: 1 }
    expect(idsIn(film(seed, 300, ghost))).toEqual([])
  })

  test('a poster is not counted, despite a stray match now and then', () => {
    expect(idsIn(film(seed, 3600, { x: () => 0.5, moves: 0.002, missed: 0.3 }))).toEqual([])
  })

  test('someone who hides a poster and then turns away does not leave an id on it', () => {
    const poster = { x: awayBetween(13, 30), moves: 0 }
    const visitor = { x: (t) => (t > 10 && t < 30 ? Math.min(0.2 + (t - 10) / 12, 0.46) : undefined) }
    const frames = film(seed, 60, poster, visitor)
    expect(idsIn(frames)).toEqual([1])
    expect(countsIn(during(frames, 32))).toEqual([0])
  })

  test('someone who stands quite still is counted throughout', () => {
    const frames = film(seed, 180, { x: () => 0.5, moves: (time) => (time < 3 ? 0.9 : 0.1) })
    expect(idsIn(frames)).toEqual([1])
    expect(countsIn(during(frames, 4))).toEqual([1])
  })

  test('a portrait that is carried in stops counting once it hangs', () => {
    const frames = film(seed, 120, { x: () => 0.5, moves: (time) => (time < 5 ? 1 : 0) })
    expect(idsIn(frames)).toEqual([1])
    expect(countsIn(during(frames, 37))).toEqual([0])
  })
})
