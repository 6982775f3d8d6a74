// Printed pages as lists of text, rules and pictures, and their painting by Skia: into a PDF, or as a preview.
import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import type { SKRSContext2D } from '@napi-rs/canvas'
import type { ExportOptions } from '../api.ts'
import { canvasOf } from '../formats/jpeg.ts'
import { plain, SOFTWARE, type Label } from '../formats/label.ts'
import { skia } from '../phenotype/canvas.ts'
import type { Image, Patch, Size } from '../phenotype/types.ts'
import { inOrder } from './in-order.ts'
import type { Press, Progress, Scene } from './press.ts'

/** Everything is in points. */
export const PAPER: Record<ExportOptions['paper'], Size> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}
export const MARGIN = 48

export interface Text {
  text: string
  left: number
  /** Of its baseline. */
  top: number
  /** What does not fit is set smaller, down to `least`, and then cut short. */
  width: number
  size: number
  least?: number
  isStrong?: boolean
  isQuiet?: boolean
  isRight?: boolean
}
export type Picture = Patch & { scene: () => Scene }
export interface Page {
  texts: Text[]
  rules: Omit<Patch, 'height'>[]
  pictures: Picture[]
}

export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' })

export function headed(title: string, about: string, { width }: Size): Page {
  const line = { left: MARGIN, width: width - 2 * MARGIN }
  return {
    texts: [
      { ...line, text: title, top: MARGIN + 14, size: 17, least: 11, isStrong: true },
      { ...line, text: about, top: MARGIN + 31, size: 9.5, isQuiet: true },
    ],
    rules: [],
    pictures: [],
  }
}

/** The top of what follows a heading, and the room that the foot of a page takes. */
export const [BODY, FOOT] = [MARGIN + 50, MARGIN + 12]

export function withFeet(pages: Page[], words: string, { width, height }: Size): Page[] {
  const foot = { top: height - MARGIN + 12, size: 7.5, isQuiet: true }
  pages.forEach(({ texts }, at) =>
    texts.push(
      { ...foot, text: words, left: MARGIN, width: width - 2 * MARGIN - 60 },
      { ...foot, text: `${at + 1} of ${pages.length}`, left: width - MARGIN - 60, width: 60, isRight: true },
    ),
  )
  return pages
}

export interface Captioned {
  scene: () => Scene
  aspect: number
  captions: string[]
}

/** Pictures in rows, on as many pages as they take. Each stands on its captions. */
export function gridPages(items: Captioned[], columns: number, paper: Size, begin: () => Page): Page[] {
  const [gap, size] = [12, columns > 4 ? 6.5 : 8]
  const width = (paper.width - 2 * MARGIN - gap * (columns - 1)) / columns
  const foot = 1.4 * size * Math.max(...items.map(({ captions }) => captions.length)) + gap + 4
  const tallest = width / Math.max(0.75, Math.min(...items.map(({ aspect }) => aspect)))
  const room = paper.height - BODY - FOOT + gap
  // Pictures give up a little of their height where that makes room for another row.
  const rows = Math.max(1, Math.floor(room / (0.88 * tallest + foot)))
  const height = Math.min(tallest, room / rows - foot)
  const [pitch, onPage] = [height + foot, columns * rows]
  const pages: Page[] = []
  items.forEach(({ scene, aspect, captions }, at) => {
    if (at % onPage === 0) pages.push(begin())
    const left = MARGIN + (at % columns) * (width + gap)
    const base = BODY + Math.floor((at % onPage) / columns) * pitch + height
    const tall = Math.min(height, width / aspect)
    pages.at(-1)!.pictures.push({ scene, left, top: base - tall, width: tall * aspect, height: tall })
    captions.forEach((text, line) =>
      pages.at(-1)!.texts.push({
        text,
        left,
        top: base + 3 + 1.4 * size * (line + 1),
        width,
        size,
        least: size - 1,
        isQuiet: line > 0,
      }),
    )
  })
  return pages
}

let families: string | undefined

/** The window's own typeface, in each of its alphabets. Skia finds other scripts and emoji among the system's. */
function typeface(): string {
  const { resolve } = createRequire(import.meta.url)
  return (families ??= ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese']
    .map((alphabet) => {
      const file = resolve(`@fontsource-variable/inter/files/inter-${alphabet}-wght-normal.woff2`)
      skia().GlobalFonts.registerFromPath(file, `Inter ${alphabet}`)
      return `"Inter ${alphabet}"`
    })
    .join(', '))
}

/** Skia rounds the widths of letters to whole units, so text is set this much larger and scaled down. */
const MAGNIFIED = 16

function setText(
  context: SKRSContext2D,
  { text, left, top, width, size, least = size, ...style }: Text,
): void {
  const letters = Array.from(new Intl.Segmenter().segment(plain(text)), ({ segment }) => segment)
  const setSize = (points: number): unknown =>
    (context.font = `${style.isStrong ? 600 : 400} ${Math.floor(points * MAGNIFIED)}px ${typeface()}, sans-serif`)
  // The typeface's brackets for capitals would be lost to anyone who copied or searched the text.
  context.fontFeatureSettings = '"calt" 0'
  let shown = letters.join('')
  const measured = (): number => context.measureText(shown).width / MAGNIFIED
  setSize(size)
  setSize(Math.max(least, Math.min(size, (0.99 * size * width) / measured())))
  while (letters.pop() && measured() > width) shown = `${letters.join('')}…`
  context.fillStyle = style.isQuiet ? '#66645f' : '#1b1b1a'
  context.save()
  context.translate(style.isRight ? left + width - measured() : left, top)
  context.scale(1 / MAGNIFIED, 1 / MAGNIFIED)
  context.fillText(shown, 0, 0)
  context.restore()
}

async function paint(
  context: SKRSContext2D,
  { texts, rules, pictures }: Page,
  press: Press,
  scale: number,
): Promise<void> {
  const drawing = inOrder(pictures, 4, async (picture) => {
    const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale))
    return { picture, image: await press.image(picture.scene(), { width, height }) }
  })
  Object.assign(context, { strokeStyle: '#d9d6cf', lineWidth: 0.5 })
  for await (const { picture, image } of drawing) {
    const place = [picture.left, picture.top, picture.width, picture.height] as const
    // A hairline shows round a work whose own paper is white.
    context.strokeRect(...place)
    context.drawImage(await canvasOf(image, [image]), ...place)
  }
  context.fillStyle = '#d9d6cf'
  for (const { left, top, width } of rules) context.fillRect(left, top, width, 0.5)
  for (const text of texts) setText(context, text)
}

const PIXELS_A_POINT = 300 / 72

export async function* pdfFile(
  press: Press,
  pages: Page[],
  { title, artist, id }: Label,
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  const about = { title: plain(title), author: artist && plain(artist), keywords: id, creator: SOFTWARE }
  const pdf = new (skia().PDFDocument)({ ...about, encodingQuality: 92 })
  const { width, height } = PAPER[press.options.paper]
  for (const [at, page] of pages.entries()) {
    await paint(pdf.beginPage(width, height) as SKRSContext2D, page, press, PIXELS_A_POINT)
    pdf.endPage()
    progress((at + 1) / pages.length)
    // Pages of text alone would otherwise keep the engine from answering anything else.
    await setImmediate(undefined, { signal: press.ticket.signal })
  }
  yield pdf.close()
}

export async function pageImage(press: Press, page: Page, within: Size): Promise<Image> {
  const paper = PAPER[press.options.paper]
  const scale = Math.min(within.width / paper.width, within.height / paper.height)
  const [width, height] = [paper.width, paper.height].map((side) => Math.ceil(side * scale))
  const context = skia().createCanvas(width, height).getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.scale(scale, scale)
  await paint(context, page, press, scale)
  return { width, height, data: new Uint8ClampedArray(context.getImageData(0, 0, width, height).data) }
}
