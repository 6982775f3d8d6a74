import { expect, test } from 'vitest'
import { zonesOf } from '../api/show.ts'
import { spansIn, timetable } from '../gallery/hours.ts'
import { readShow, writeShow } from './show.ts'

const read = (settings) =>
  readShow(typeof settings === 'string' ? settings : JSON.stringify(settings), 'lobby')

test('an empty show is one display with a pointer, no camera and no open port, and survives being written', () => {
  const plan = read({})
  expect(plan).toMatchObject({ name: 'lobby', species: 'expression', displays: [{ panels: 1 }] })
  expect(plan.sensors).toEqual({ pointer: true })
  expect(read(writeShow(plan))).toEqual(plan)
})

test('a file may be typed loosely', () => {
  const typed = `// The east room
    { species: 'CPPN', hours: { Mon: '10am - 5pm', TUESDAY: 'closed', }, sensors: { osc: {} }, displays: [{ panels: 2 }], }`
  const plan = read(typed)
  expect(plan).toMatchObject({
    species: 'cppn',
    hours: { monday: '10am - 5pm', tuesday: 'closed' },
    sensors: { osc: { host: '127.0.0.1', port: 9000 } },
  })
  expect(zonesOf(plan).map(({ zone }) => zone)).toEqual(['/panel/1', '/panel/2'])
})

test.each([
  ['{ "name": "a"\n  "turn": 5 }', "not valid JSON: invalid character '\\\"' at 2:3"],
  ['[]', 'not a show file'],
  [{ cultivarShow: 2, hologram: true }, 'newer version'],
  [{ pannels: 2 }, 'pannels: is not a setting; choose from'],
  [{ turn: 1 }, 'turn: must be a number from 10 to 3600'],
  [{ label: 'yes' }, 'label: must be true or false'],
  [{ species: 'teapot' }, 'teapot'],
  [{ displays: [] }, 'at least one'],
  [{ hours: { funday: '10-17' } }, 'is not a day of the week'],
  [{ hours: { monday: '10-5' } }, 'the hours "10-5" must be on the 24-hour clock'],
  [{ sensors: { keys: { a: 2 } } }, 'sensors.keys: there is no panel 2'],
  [{ sensors: { osc: { host: 'example.org' } } }, 'sensors.osc.host: must be the address'],
  [{ species: 'music', displays: [{ panels: 2 }] }, 'only one piece can sound'],
])('%j is refused with its cause', (settings, cause) => {
  expect(() => read(settings)).toThrow(cause)
})

test.each(['09:30-17:00', '9.30 – 17.00', '9:30am to 5 PM', '0930-1700', '9h30-17h'])(
  '%s is half past nine to five',
  (text) => {
    expect(spansIn(text)).toEqual([[570, 1020]])
  },
)

test('an afternoon is never taken for the small hours', () => {
  expect(
    ['1-5pm', '7-10pm', '9-5pm', '01:00-05:00', '7-19', '9-12'].map((text) =>
      spansIn(text)[0].map((time) => time / 60),
    ),
  ).toEqual([
    [13, 17],
    [19, 22],
    [9, 17],
    [1, 5],
    [7, 19],
    [9, 12],
  ])
  expect(['1-5', '2:00-6:00'].map(spansIn)).toEqual([undefined, undefined])
})

test('hours may break for lunch and run past midnight, and a day that is left out is closed', () => {
  const isOpen = timetable({ monday: '10-13, 14-18', saturday: '20:00-02:00' })
  const at = (day, hour) => isOpen(new Date(2030, 0, 6 + day, hour).getTime())
  expect([9, 10, 13, 17, 18].map((hour) => at(1, hour))).toEqual([false, true, false, true, false])
  expect([at(2, 12), at(6, 23), at(0, 1), at(0, 2)]).toEqual([false, true, true, false])
})
