// Opening hours and quiet hours, as people write them, in the machine's local time.

export const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const
export type Week = Partial<Record<(typeof DAYS)[number], string>>

const DAY = 24 * 60
const EARLIEST = 8 * 60
const TIME = /^(\d\d?)(?:[:.h]?(\d\d))?h?\s*(?:([ap])\.?m\.?)?$/

function minutesOf(text: string): number | undefined {
  const [, hours, minutes = '0', half] = text.match(TIME) ?? []
  if (!hours || Number(minutes) > 59 || (half && Number(hours) > 12)) return undefined
  const total = 60 * (half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)) + Number(minutes)
  return total <= DAY ? total : undefined
}

/** In minutes from midnight. A span that runs past midnight ends beyond a day. Nothing if it cannot be read. */
export function spansIn(text: string): [from: number, to: number][] | undefined {
  const tidy = text.trim().toLowerCase()
  if (tidy === '' || tidy === 'closed') return []
  const spans = tidy.split(/\s*(?:[,;&]|and)\s*/).map((span): [number, number] | undefined => {
    const ends = span.split(/\s*(?:[-–—]|to)\s*/)
    const [from, to] = ends.map(minutesOf)
    if (ends.length !== 2 || from === undefined || to === undefined) return undefined
    const isBare = /^[1-9](?!\d{3})[^ap]*$/.test(ends[0])
    // "1-5pm" is all afternoon, and "1-5" might be.
    if (isBare && /p/.test(ends[1]) && from + DAY / 2 < to) return [from + DAY / 2, to]
    if (isBare && from < EARLIEST && !/[ap]/.test(ends[1]) && to <= DAY / 2) return undefined
    if (to > from) return [from, to]
    // "10-5" far more often means an afternoon than the next morning, so it must say which.
    return from <= DAY / 2 && to > 0 && !/^0|a/.test(ends[1]) ? undefined : [from, to + DAY]
  })
  return spans.every((span) => span !== undefined) ? spans : undefined
}

/** Gives a test of whether a moment falls within the hours. */
export function timetable(week: Week): (moment: number) => boolean {
  const spans = DAYS.map((day) => spansIn(week[day] ?? '')!)
  const covers = (day: number, minute: number): boolean =>
    spans.at(day)!.some(([from, to]) => from <= minute && minute < to)
  return (moment) => {
    const date = new Date(moment)
    const minute = 60 * date.getHours() + date.getMinutes()
    return covers(date.getDay(), minute) || covers(date.getDay() - 1, minute + DAY)
  }
}

export const daily = (hours: string): Week => Object.fromEntries(DAYS.map((day) => [day, hours]))

/** The local date and time, like 2030-01-07 14:05:00. */
export const stampOf = (moment: number): string =>
  new Date(moment - 60_000 * new Date(moment).getTimezoneOffset())
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ')

export const dayOf = (moment: number): string => stampOf(moment).slice(0, 10)
