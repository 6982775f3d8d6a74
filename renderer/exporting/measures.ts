// Puts the size of an export into words, or says why it cannot be made.
import * as v from 'valibot'
import {
  isFilm,
  layoutOf,
  MILLIMETRES,
  optionsSchema,
  pageOf,
  type ExportOptions,
  type Layout,
} from '../../engine/api/exports.ts'

interface Measures {
  isUsable: boolean
  caption: string
  print?: Layout
  fault?: string
}

const sides = (width: number, height: number, digits: number): string =>
  [width, height].map((side) => side.toLocaleString('en-GB', { maximumFractionDigits: digits })).join(' × ')

function describe(options: ExportOptions, aspect: number): Pick<Measures, 'caption' | 'print'> {
  const { format, size, dpi } = options
  if (format === 'pdf') return { caption: 'The first page' }
  if (!size) return { caption: '' }
  if (format === 'svg') {
    const { width, height } = pageOf(options, aspect)
    return { caption: `${sides(width, height, 1)} mm` }
  }
  const print = layoutOf(options, aspect)
  const { width, height, bleed } = print
  if (isFilm(options)) return { caption: sides(width, height, 0) }
  const unit = size.unit === 'px' ? 'cm' : size.unit
  const scale = MILLIMETRES.in / dpi / MILLIMETRES[unit]
  const paper = `${sides(width * scale, height * scale, 1)} ${unit}${bleed ? ' trimmed' : ''}`
  return { print, caption: `${sides(width + 2 * bleed, height + 2 * bleed, 0)} pixels · ${paper}` }
}

export function measured(options: ExportOptions, aspect: number): Measures {
  // A field that is empty or out of range says so itself, when the form is sent.
  if (!v.is(optionsSchema, options)) return { isUsable: false, caption: '' }
  try {
    return { isUsable: true, ...describe(options, aspect) }
  } catch (error) {
    return { isUsable: false, caption: '', fault: (error as Error).message }
  }
}
