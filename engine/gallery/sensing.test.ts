import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { toBuffer } from 'osc-min'
import { expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { listenForOsc, readOsc } from './osc.ts'
import { Sensing } from './sensing.ts'

/** Each event is a second, a sensor and what it senses. Gives the lengths of the visits. */
function play(events, until = events.at(-1)[0] + 5) {
  const visits = []
  const sensors = { pointer: false, keys: { a: 1 }, camera: { zones: [{ panel: 1 }] } }
  const sensing = new Sensing(
    { displays: [{ panels: 1 }], sensors },
    { began() {}, ended: (_, seconds) => seconds && visits.push(seconds) },
  )
  for (let now = 0; now <= until; now += 0.5) {
    sensing.tick(now, 0.5)
    for (const [, sensor, people] of events.filter(([at]) => at === now))
      if (typeof people === 'string') sensing.fail(sensor, people)
      else sensing.sense(sensor, sensor === 'keys' ? 'A' : '1', people, now)
  }
  return {
    visits,
    faults: sensing.read(until).zones.flatMap(({ fault }) => fault ?? []),
    isSensed: sensing.isSensed(1),
  }
}
const mat = (...pairs) => pairs.map(([at, people]) => [at, 'keys', people])

test('shifting one’s feet is one visit, and a bounce is none', () => {
  expect(play(mat([0, 1], [10, 0], [11, 1], [20, 0], [40, 1], [40.5, 0])).visits).toEqual([20])
})

test('tracks are timed one by one, and a second sensor does not count the same person again', () => {
  expect(
    play([
      [0, 'camera', [7]],
      [1, 'keys', 1],
      [5, 'camera', [7, 8]],
      [9, 'camera', [7]],
      [30, 'camera', []],
      [31, 'keys', 0],
    ]).visits,
  ).toEqual([4, 30])
})

test('a guard is no visit, and does not lengthen those who come and go beside them', () => {
  expect(play(mat([0, 1], [400, 2], [415, 1], [500, 2], [520, 1], [600, 0])).visits).toEqual([15, 20])
})

test('a sensor that sticks, falls silent or is unplugged is left out, and picked up again', () => {
  expect(play(mat([0, 1]), 1000).faults).toEqual(['It seems to be stuck on'])
  expect(
    play([
      [0, 'keys', 1],
      [1000, 'camera', [1]],
      [1010, 'camera', []],
    ]).visits,
  ).toEqual([10])
  expect(play(mat([0, 1], [2000, 0], [2010, 1], [2022, 0]))).toMatchObject({ visits: [12], faults: [] })

  expect(play(mat([0, 0]), 9 * 3600)).toMatchObject({
    isSensed: false,
    faults: [expect.stringContaining('nobody'), expect.anything()],
  })
  expect(play(mat([9 * 3600, 1], [9 * 3600 + 8, 0]))).toMatchObject({ isSensed: true, visits: [8] })

  expect(
    play([
      [0, 'camera', [1]],
      [9, 'camera', 'Unplugged'],
    ]),
  ).toMatchObject({ visits: [], faults: ['Unplugged'] })
  expect(
    play([
      [0, 'camera', 'Unplugged'],
      [9, 'camera', [2]],
      [15, 'camera', []],
    ]),
  ).toMatchObject({ visits: [6], faults: [] })
})

const packet = (content) => new Uint8Array(toBuffer(content).buffer)

test('OSC gives counts as integers, floats, booleans or in bundles, and damaged packets give none', () => {
  const messages = [{ type: 'integer', value: 2 }, 0.9, true, false, '3', -1, 'many'].map((value) => ({
    address: '/a',
    args: [value],
  }))
  const bundle = packet({ timetag: new Date(0), elements: messages })
  expect(readOsc(bundle).map(([, people]) => people)).toEqual([2, 1, 1, 0, 3])
  const random = new Random(1)
  for (let trial = 0; trial < 2000; trial++) {
    const damaged = bundle
      .slice(0, random.whole(0, bundle.length))
      .map((byte) => (random.chance(0.03) ? random.whole(0, 255) : byte))
    expect(readOsc(damaged).every(([zone, people]) => typeof zone === 'string' && people >= 0)).toBe(true)
  }
})

test('a port that is taken is a fault until it is free', async () => {
  const squatter = createSocket('udp4').bind(0, '127.0.0.1')
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const [faults, counts] = [[], []]
  const stop = listenForOsc(
    { port, host: '127.0.0.1' },
    { sense: (_, ...count) => counts.push(count), fail: (_, cause) => faults.push(cause) },
  )
  await expect.poll(() => faults[0]).toContain('address already in use')
  squatter.close()
  await expect.poll(() => faults.includes(undefined), { timeout: 20_000 }).toBe(true)
  const sender = createSocket('udp4')
  sender.send(packet({ address: '/panel/1', args: [1] }), port, '127.0.0.1', () => sender.close())
  await expect.poll(() => counts).toEqual([['/panel/1', 1]])
  stop()
})
