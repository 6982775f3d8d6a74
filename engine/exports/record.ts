// The pages of a record of provenance: the work, its ancestors, and who chose each of them and when.
import type { ExportOptions } from '../api.ts'
import { counted } from '../api/words.ts'
import { ARTIST, VISITORS } from '../library/works.ts'
import type { Size } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import type { Specimen } from '../species/specimen.ts'
import { lineBehind, placesAlong, type Line, type Original } from './originals.ts'
import {
  BODY,
  dateOf,
  FOOT,
  gridPages,
  headed,
  MARGIN,
  PAPER,
  withFeet,
  type Captioned,
  type Page,
} from './pages.ts'

const [MOST_PICTURED, MOST_MATES] = [48, 16]
/** In letters: a longer name may be cut short under a picture. */
const LONGEST_CAPTIONED = 24

/** Generations that one judge chose on one day, counting from 1. */
interface Stretch {
  first: number
  last: number
  chooser: string
  date: string
}

/** A work was chosen by whoever bred the next one from it. */
function chooserOf({ judge }: Line[number], artist?: string): string {
  if (!judge) return 'not recorded'
  if (judge === VISITORS) return 'gallery visitors'
  return judge.startsWith(ARTIST) ? (artist || 'the artist') + judge.slice(ARTIST.length) : judge
}

function stretchesOf(line: Line, artist?: string): Stretch[] {
  const stretches: Stretch[] = []
  line.slice(1).forEach((child, at) => {
    const [chooser, date, latest] = [chooserOf(child, artist), dateOf(child.createdAt), stretches.at(-1)]
    if (latest?.chooser === chooser && latest.date === date) latest.last++
    else stretches.push({ first: at + 1, last: at + 1, chooser, date })
  })
  return stretches
}

function choosersIn(stretches: Stretch[]): string {
  const counts = [...Map.groupBy(stretches, ({ chooser }) => chooser)].map(([chooser, own]) => ({
    chooser,
    count: own.reduce((sum, { first, last }) => sum + last - first + 1, 0),
  }))
  return counts
    .sort((a, b) => b.count - a.count)
    .map(({ chooser, count }) => `${chooser} (${counted(count, 'step')})`)
    .join('; ')
}

const ROW = 21

function frontPage(work: Original, line: Line, stretches: Stretch[], paper: Size): Page {
  const { group, style } = speciesById(work.species)
  const crosses = line.filter(isCross).length
  const facts = Object.entries({
    Kind: group === style ? group : `${group}: ${style}`,
    Bred: dateOf(line.at(-1)!.createdAt),
    Descent:
      line.length > 1
        ? `Generation ${line.length.toLocaleString('en-GB')} of a line begun on ${dateOf(line[0].createdAt)}` +
          (crosses
            ? `, with ${crosses === 1 ? 'one cross' : `${crosses.toLocaleString('en-GB')} crosses`}`
            : '')
        : 'The founder of its line',
    ...(line.length > 1 && { 'Chosen by': choosersIn(stretches) }),
    Identity: work.origin!.id!,
  })
  const across = { left: MARGIN, width: paper.width - 2 * MARGIN }
  const table = paper.height - FOOT - 12 - ROW * facts.length
  const room = table - 100 - MARGIN
  const height = Math.min(room, across.width / work.aspect)
  const width = height * work.aspect
  const artist = work.origin?.artist
  return {
    pictures: [
      {
        scene: () => work,
        left: (paper.width - width) / 2,
        top: MARGIN + (room - height) / 2,
        width,
        height,
      },
    ],
    rules: facts.map((_, row) => ({ ...across, top: table + ROW * row })),
    texts: [
      { ...across, text: work.title, top: table - (artist ? 44 : 24), size: 25, least: 11, isStrong: true },
      ...(artist ? [{ ...across, text: artist, top: table - 22, size: 13, least: 9 }] : []),
      ...facts.flatMap(([name, text], row) => [
        { ...across, text: name, top: table + ROW * row + 14, size: 9, isQuiet: true },
        { text, left: MARGIN + 80, width: across.width - 80, top: table + ROW * row + 14, size: 9, least: 7 },
      ]),
    ],
  }
}

const isCross = ({ parents }: Line[number]): boolean => parents.length > 1
const generationAt = (place: number): string => `Generation ${(place + 1).toLocaleString('en-GB')}`

const pictureOf = (
  { framing, aspect }: Original,
  specimen: () => Specimen,
  captions: string[],
): Captioned => ({
  scene: () => ({ ...specimen(), framing }),
  aspect,
  captions,
})

function ancestorPages(work: Original, line: Line, paper: Size): Page[] {
  const places = placesAlong(line.length, MOST_PICTURED)
  const items = places.map((place) =>
    pictureOf(work, line[place].specimen, [
      generationAt(place) + (!place ? ', the founder' : isCross(line[place]) ? ', a cross' : ''),
      dateOf(line[place].createdAt),
      line[place + 1] ? `Chosen by ${chooserOf(line[place + 1], work.origin?.artist)}` : 'This work',
    ]),
  )
  const about =
    places.length < line.length
      ? `${places.length} of the ${counted(line.length, 'work')} in its line, evenly spaced from the founder.`
      : 'Every work in its line, from the founder.'
  return gridPages(items, items.length > 9 ? 4 : 3, paper, () => headed('Ancestors', about, paper))
}

/** A line goes by first parents, so these are the works that were crossed into it. */
function matePages(work: Original, line: Line, paper: Size): Page[] {
  const crosses = [...line.keys()].filter((place) => isCross(line[place]))
  if (crosses.length === 0) return []
  const items = placesAlong(crosses.length, MOST_MATES).map((at) =>
    pictureOf(work, line[crosses[at]].mate, [
      `Parent of ${generationAt(crosses[at]).toLowerCase()}`,
      `Crossed on ${dateOf(line[crosses[at]].createdAt)}`,
    ]),
  )
  const about =
    items.length < crosses.length
      ? `The other parents of ${items.length} of its ${crosses.length.toLocaleString('en-GB')} crosses, evenly spaced.`
      : 'The other parent of each cross in its line.'
  return gridPages(items, items.length > 9 ? 4 : 3, paper, () => headed('Other parents', about, paper))
}

function choicePages(stretches: Stretch[], paper: Size): Page[] {
  const onPage = Math.floor((paper.height - BODY - FOOT) / ROW) - 1
  const width = paper.width - 2 * MARGIN
  return Array.from({ length: Math.ceil(stretches.length / onPage) }, (_, number) => {
    const page = headed('Who chose', 'At every step, one work was chosen to breed the next from.', paper)
    const rows = stretches
      .slice(number * onPage, (number + 1) * onPage)
      .map(({ first, last, chooser, date }) => [
        first === last ? `${first}` : `${first} to ${last}`,
        date,
        chooser,
      ])
    for (const [row, cells] of [['Generations', 'Date', 'Chosen by'], ...rows].entries()) {
      const top = BODY + ROW * (row + 1)
      page.rules.push({ left: MARGIN, top, width })
      cells.forEach((text, column) =>
        page.texts.push({
          text,
          left: MARGIN + 110 * column,
          width: width - 110 * column,
          top: top - 7,
          size: 9,
          least: 7,
          isQuiet: !row,
        }),
      )
    }
    return page
  })
}

export function recordPages(work: Original, size: ExportOptions['paper']): Page[] {
  const [line, paper] = [lineBehind(work), PAPER[size]]
  const stretches = stretchesOf(line, work.origin?.artist)
  // Under a few ancestors, the captions say it all.
  const wantsTable =
    line.length > MOST_PICTURED || stretches.some(({ chooser }) => chooser.length > LONGEST_CAPTIONED)
  const history = [
    ...(line.length > 1 ? ancestorPages(work, line, paper) : []),
    ...matePages(work, line, paper),
    ...(wantsTable ? choicePages(stretches, paper) : []),
  ]
  return withFeet(
    [frontPage(work, line, stretches, paper), ...history],
    `Record of provenance · ${work.title}`,
    paper,
  )
}
