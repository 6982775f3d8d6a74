import { expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { skia } from './canvas.ts'
import { hasPinwheel, PINWHEEL_SIDE } from './pinwheel.ts'

/** Arms with hooks to one side or both, of any size, weight, colour and angle, anywhere in a wide frame. */
function figure(seed, arms, sides) {
  const random = new Random(seed)
  const context = skia().createCanvas(160, PINWHEEL_SIDE).getContext('2d')
  ;[context.fillStyle, context.strokeStyle] = random.shuffled(['#eee', '#111', '#c22', '#28c'])
  context.fillRect(0, 0, 160, PINWHEEL_SIDE)
  const reach = random.between(9, 32)
  context.translate(...[160, PINWHEEL_SIDE].map((side) => random.between(1.5 * reach, side - 1.5 * reach)))
  context.rotate(random.between(0, 7))
  context.lineWidth = reach * random.between(0.12, 0.4)
  const hook = random.sign() * reach * random.between(0.55, sides.length > 1 ? 0.6 : 1)
  for (let arm = 0; arm < arms; arm++) {
    context.rotate((2 * Math.PI) / arms)
    for (const side of sides) context.stroke(new (skia().Path2D)(`M0 0H${reach}V${side * hook}`))
  }
  return context.getImageData(0, 0, 160, PINWHEEL_SIDE)
}
const found = (arms, sides) =>
  Array.from({ length: 40 }, (_, seed) => figure(seed, arms, sides)).filter((image) => hasPinwheel(image))
    .length

test('four hooked arms are always found, and eight unless they are so thick as to fuse', () => {
  expect(found(4, [1])).toBe(40)
  expect(found(8, [1])).toBeGreaterThan(37)
})

test('a mirror, or another number of arms, is let be', () => {
  expect(found(4, [1, -1]) + found(3, [1]) + found(5, [1])).toBeLessThanOrEqual(6)
})
