// Reads a table of files and their ratings, as spreadsheets and people save it.
import Papa from 'papaparse'

export const MOST_RATED = 5000

export interface Rated {
  file: string
  rating: number
}

const FILE = /^(file|file ?name|path|image|picture|work)$/
const RATING = /^(rating|score|stars)$/
/** The first line that names both columns. Whatever is above it is a title or a note. */
const HEADER =
  /^(?=.*\b(file|file ?name|path|image|picture|work)"?\s*([,;\t|]|$))(?=.*\b(rating|score|stars)"?\s*([,;\t|]|$)).*$/im

/** A file that is rated more than once gets the mean, and one with no rating is left out. */
export function readRatings(saved: string): Rated[] {
  const text = saved.replace(/\r\n?/g, '\n')
  const start = text.search(HEADER)
  const { data, errors } = Papa.parse<string[]>(text.slice(Math.max(0, start)), {
    delimiter: text.match(HEADER)?.[0].match(/[,;\t|]/)?.[0] ?? ',',
    newline: '\n',
    transform: (cell) => cell.trim().replace(/^"(.*)"$/, '$1'),
  })
  const [header = [], ...rows] = data
  const [files, ratings] = [FILE, RATING].map((name) =>
    header.findIndex((cell) => name.test(cell.toLowerCase())),
  )
  if (files < 0 || ratings < 0) throw new Error('it needs a header row with the columns "file" and "rating"')
  const lineOf = (row: number): number => text.slice(0, start).split('\n').length + row
  if (errors.length > 0) throw new Error(`line ${lineOf(errors[0].row ?? 0)}: a quotation mark is not closed`)

  const rated = rows.flatMap((cells, row) => {
    const [file = '', typed = ''] = [cells[files], cells[ratings]]
    if (typed === '' || /^(n\/?a|-)$/i.test(typed) || RATING.test(typed.toLowerCase())) return []
    const fault = (cause: string): Error => new Error(`line ${lineOf(row + 1)}: ${cause}`)
    if (cells.slice(header.length).some(Boolean))
      throw fault(
        'it has more cells than the header; put quotation marks round a name or a rating that holds a comma',
      )
    if (!/^[-+−]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d\d?)?$/i.test(typed))
      throw fault(`the rating "${typed.slice(0, 20)}" is not a number`)
    if (file === '') throw fault('there is a rating but no file')
    return { file, rating: Number(typed.replace(',', '.').replace('−', '-')) }
  })
  const byFile = Map.groupBy(rated, ({ file }) => file)
  if (byFile.size > MOST_RATED) throw new Error(`it rates more than ${MOST_RATED.toLocaleString('en')} files`)
  return [...byFile].map(([file, all]) => ({
    file,
    rating: all.reduce((sum, { rating }) => sum + rating, 0) / all.length,
  }))
}
