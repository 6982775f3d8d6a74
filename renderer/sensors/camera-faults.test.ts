import { expect, test } from 'vitest'
import { causeOf, FAULTS, PictureWatch } from './camera-faults.ts'

test('a blank picture is covered only once it lasts, and recovers', () => {
  const watch = new PictureWatch()
  const states = [0, 2, 6, 60].map((seconds) => watch.judge({ contrast: 1, checksum: 0 }, seconds))
  expect(states).toEqual(['doubtful', 'doubtful', 'covered', 'covered'])
  expect(watch.judge({ contrast: 30, checksum: 1 }, 61)).toBe('good')
})

test('a repeated picture is frozen only once it lasts, and recovers', () => {
  const watch = new PictureWatch()
  const states = [0, 5, 25, 60].map((seconds) => watch.judge({ contrast: 30, checksum: 7 }, seconds))
  expect(states).toEqual(['good', 'doubtful', 'frozen', 'frozen'])
  expect(watch.judge({ contrast: 30, checksum: 8 }, 61)).toBe('good')
})

test('Chromium’s errors become plain words', () => {
  const causes = ['NotFoundError', 'NotReadableError', 'NotAllowedError'].map((name) =>
    causeOf(new DOMException('jargon', name)),
  )
  expect(causes).toEqual([FAULTS.missing, FAULTS.busy, FAULTS.forbidden])
})
