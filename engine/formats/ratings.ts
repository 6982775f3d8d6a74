// Reads a table of files and their ratings, as spreadsheets and people save it.
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js'
import Papa from 'papaparse'
import { checkParts, MB, readWithin } from './limits.ts'

export const MOST_RATED = 5000
const MOST_CELLS = 500_000

export interface Rated {
  file: string
  rating: number
}

const [FILE, RATING] = ['file|file ?name|path|image|picture|work', 'rating|score|stars']
const SEPARATOR = /[,;\t|]/
const column = (names: string): string => `(?=.*\\b(${names})"?\\s*(${SEPARATOR.source}|$))`
/** The first line that names both columns. Whatever is above it is a title or a note. */
const HEADER = new RegExp(`^${column(FILE)}${column(RATING)}.*$`, 'im')
const whole = (words: string): RegExp => new RegExp(`^(${words})$`, 'i')
/** No rating, or the header again. */
const UNRATED = whole(`|#?n/?a|nan|-|${RATING}`)
const SUMMARY = whole('((grand )?totals?|sum|average|mean):?')
const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d\d?)?$/i
/** Like 1,200 or 1.200. */
const MAYBE_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/

const tidied = (cell = ''): string => cell.trim().replace(/^"(.*)"$/, '$1')
const faultAt = (line: number, cause: string): Error => new Error(`line ${line}: ${cause}`)

interface Entry {
  line: number
  file: string
  typed: string
}

function entriesIn(text: string): { entries: Entry[]; delimiter: string } {
  const found = text.match(HEADER)
  const delimiter = found?.[0].match(SEPARATOR)?.[0] ?? ','
  const { data, errors } = Papa.parse<string[]>(text.slice(found?.index), { delimiter, newline: '\n' })
  const [header = []] = data
  const [files, ratings] = [FILE, RATING]
    .map(whole)
    .map((name) => header.findIndex((cell) => name.test(tidied(cell))))
  if (files < 0 || ratings < 0) throw new Error('it needs a header row with the columns "file" and "rating"')
  const first = text.slice(0, found?.index).split('\n').length
  if (errors.length > 0) throw faultAt(first + (errors[0].row ?? 0), 'a quotation mark is not closed')

  const entries = data.flatMap((cells, row) => {
    const [line, file, typed] = [first + row, tidied(cells[files]), tidied(cells[ratings]).replace('−', '-')]
    if (UNRATED.test(typed) || SUMMARY.test(file)) return []
    if (cells.slice(header.length).some((cell) => tidied(cell)))
      throw faultAt(
        line,
        'it has more cells than the header; put quotation marks round a name or a rating that holds a comma',
      )
    if (!NUMBER.test(typed)) throw faultAt(line, `the rating "${typed.slice(0, 20)}" is not a number`)
    if (file === '') throw faultAt(line, 'there is a rating but no file')
    return { line, file, typed }
  })
  return { entries, delimiter }
}

/** 1,200 is a fraction only in a table whose other ratings, or else its separator, show that decimal mark. */
function checkDecimals(entries: Entry[], delimiter: string): void {
  const markOf = ({ typed }: Entry): string[] => typed.match(/[.,]/) ?? []
  const { clear = [], unclear = [] } = Object.groupBy(entries, ({ typed }) =>
    MAYBE_THOUSANDS.test(typed) ? 'unclear' : 'clear',
  )
  const marks = new Set(clear.flatMap(markOf))
  if (marks.size === 0) marks.add(delimiter === ';' ? ',' : '.')
  const odd = unclear.find((entry) => !marks.has(markOf(entry)[0]))
  if (odd)
    throw faultAt(
      odd.line,
      `the rating "${odd.typed}" could be thousands or a fraction; write ${odd.typed.replace(/[.,]/, '')} or ${odd.typed}0`,
    )
}

/** A file that is rated more than once gets the mean, and one with no rating is left out. */
export function readRatings(saved: string): Rated[] {
  checkParts(saved, /[,;\t|\n]|\r(?!\n)/, MOST_CELLS)
  checkParts(saved, /"/, 2 * MOST_CELLS)
  const { entries, delimiter } = entriesIn(saved.replace(/\r\n?/g, '\n'))
  checkDecimals(entries, delimiter)
  const byFile = Map.groupBy(entries, ({ file }) => file)
  if (byFile.size > MOST_RATED) throw new Error(`it rates more than ${MOST_RATED.toLocaleString('en')} files`)
  return [...byFile].map(([file, all]) => ({
    file,
    rating: all.reduce((sum, { typed }) => sum + Number(typed.replace(',', '.')), 0) / all.length,
  }))
}

export const openRatings = async (path: string): Promise<Rated[]> =>
  readRatings(decode(await readWithin(path, 8 * MB)))
