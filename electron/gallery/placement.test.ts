import { expect, test } from 'vitest'
import { place } from './placement.ts'

const left = { id: 1, label: 'Acme', x: 0, y: 0, width: 1920, height: 1080 }
const right = { ...left, id: 2, x: 1920 }
const tall = { id: 3, label: 'Tower', x: 3840, y: 0, width: 1080, height: 1920 }

test('displays that name no screen fill them from the left, and portrait finds portrait', () => {
  expect(place([undefined, undefined], [right, left])).toEqual([left, right])
  expect(place([{ width: 1080, height: 1920 }, undefined], [left, tall])).toEqual([tall, left])
  expect(place([{ width: 1080, height: 1920 }, undefined], [left, { ...tall, width: 1200 }])[0].label).toBe(
    'Tower',
  )
})

test('when a screen is unplugged its display goes dark, and its twin stays put', () => {
  const moved = { ...right, x: 0 }
  expect(place([left, right], [moved])).toEqual([undefined, moved])
})

test('screens that are renumbered or rearranged keep their displays, and a replacement takes the gap', () => {
  const renumbered = [
    { ...tall, id: 7, x: 0 },
    { ...left, id: 8, x: 1080 },
  ]
  expect(place([left, tall], renumbered)).toEqual(renumbered.toReversed())
  expect(
    place(
      [left, right],
      [
        { ...right, id: 8 },
        { ...left, id: 9 },
      ],
    ).map(({ x }) => x),
  ).toEqual([0, 1920])
  const spare = { id: 5, label: 'Other', x: 0, y: 0, width: 1280, height: 720 }
  expect(place([left, right], [spare, right])).toEqual([spare, right])
})
