// What the dialog shows of an export before it is made. It is drawn by the same code as the file will be.
import {
  isFilm,
  layoutOf,
  pageOf,
  type Answers,
  type Checked,
  type ExportOptions,
  type Layout,
} from '../api.ts'
import type { Size } from '../phenotype/types.ts'
import { patchOf } from '../phenotype/view.ts'
import type { Film } from './film.ts'
import type { Original } from './originals.ts'
import { pageImage } from './pages.ts'
import type { Press } from './press.ts'
import { recordPages } from './record.ts'
import { sheetPages } from './sheet.ts'

function shapeOf(options: ExportOptions, { aspect }: Original): Layout {
  return options.format === 'svg' ? { ...pageOf(options, aspect), bleed: 0 } : layoutOf(options, aspect)
}

function shrunk({ width, height, bleed }: Layout, within: Size): Layout {
  const scale = Math.min(within.width / (width + 2 * bleed), within.height / (height + 2 * bleed))
  const side = (length: number): number => Math.max(1, Math.round(length * scale))
  return { width: side(width), height: side(height), bleed: Math.floor(bleed * scale) }
}

export async function previewOf(
  press: Press,
  { works, title, film }: { works: Original[]; title: string; film?: Film },
  { size, spot, moment }: Pick<Checked<'previewExport'>, 'size' | 'spot' | 'moment'>,
): Promise<Answers['previewExport']> {
  const [{ options }, [work]] = [press, works]
  if (options.format === 'pdf') {
    const [page] = options.sheet ? sheetPages(works, title, options.paper) : recordPages(work, options.paper)
    return { image: await pageImage(press, page, size) }
  }
  const layout = shapeOf(options, work)
  if (spot && !isFilm(options)) {
    const whole = patchOf(layout, layout.bleed)
    const [width, height] = [Math.min(size.width, whole.width), Math.min(size.height, whole.height)]
    const start = (share: number, span: number, all: number): number =>
      Math.round(Math.min(all - span, Math.max(0, share * all - span / 2))) - layout.bleed
    const patch = {
      left: start(spot.x, width, whole.width),
      top: start(spot.y, height, whole.height),
      width,
      height,
    }
    return { image: await press.image(work, layout, patch) }
  }
  const small = shrunk(layout, size)
  const scene = film?.sceneAt(Math.round(moment * (film.frames - 1))) ?? work
  return {
    image: await press.image(scene, small, patchOf(small, small.bleed)),
    film: film && { frames: film.frames, fps: options.fps },
  }
}
