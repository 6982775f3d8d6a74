import { expect, test } from 'vitest'
import { Random } from '../../engine/evolution/random.ts'
import { contrastOf, hasShifted } from './camera-pixels.ts'

const SIDE = 96
const box = { x: 48, y: 48, size: 60 }
const random = new Random(1)

function frame(level, noise = 2) {
  const levels = Uint8Array.from({ length: SIDE ** 2 }, (_, at) =>
    Math.round(level(at % SIDE, Math.floor(at / SIDE)) + random.normal(noise)),
  )
  return { width: SIDE, height: SIDE, levels }
}

const face = (x, y) => 120 + 30 * Math.sin(x / 3 + Math.sin(y / 7)) + 30 * Math.cos(y / 4 + (x * x) / 900)

test.each([
  [1, 0],
  [0, -1],
  [-7, 3],
])('a shift of %i, %i pixels is seen', (across, down) => {
  const shifted = frame((x, y) => face(x + across, y + down))
  expect(hasShifted(box, shifted, frame(face))).toBe(true)
})

test('noise, changing light and a shoulder swaying before half the face are no shift', () => {
  const behind = (edge) => frame((x, y) => (x < edge ? 15 : face(x, y)))
  const dimmed = frame((x, y) => 0.6 * face(x, y) + 10)
  expect(hasShifted(box, frame(face, 10), frame(face, 10))).toBe(false)
  expect(hasShifted(box, dimmed, frame(face))).toBe(false)
  for (let edge = 24; edge <= 40; edge += 2)
    for (const step of [1, 3, 8]) expect(hasShifted(box, behind(edge), behind(edge + step))).toBe(false)
})

test('noise in the dark is not contrast', () => {
  expect(contrastOf(frame(() => 40, 10))).toBeLessThan(2)
  expect(contrastOf(frame(face))).toBeGreaterThan(15)
})
