// A contact sheet: many works to a page, each with its title.
import { EXPORT_LIMITS, type ExportOptions } from '../api.ts'
import { counted } from '../api/words.ts'
import type { Piece } from '../formats/cultivar.ts'
import { gridPages, headed, PAPER, pdfFile, withFeet, type Page } from './pages.ts'
import type { Press } from './press.ts'
import type { ExportFile } from './writing.ts'

export function sheetPages(works: Piece[], title: string, size: ExportOptions['paper']): Page[] {
  if (works.length > EXPORT_LIMITS.works)
    throw new Error(`a contact sheet holds at most ${EXPORT_LIMITS.works} works`)
  const paper = PAPER[size]
  const about = [counted(works.length, 'work'), works[0].origin?.artist].filter(Boolean).join(' · ')
  const items = works.map((work) => ({ scene: () => work, aspect: work.aspect, captions: [work.title] }))
  const layOut = (columns: number): Page[] =>
    gridPages(items, columns, paper, () => headed(title, about, paper))
  // As large as they can be on one page, where that is large enough to judge them by.
  const pages = [2, 3, 4, 5].map(layOut).find(({ length }) => length === 1) ?? layOut(4)
  return withFeet(pages, `Contact sheet · ${title}`, paper)
}

export const sheetFile = (press: Press, works: Piece[], title: string): ExportFile => ({
  suffix: '',
  make: (progress) =>
    pdfFile(
      press,
      sheetPages(works, title, press.options.paper),
      { title, artist: works[0].origin?.artist },
      progress,
    ),
})
