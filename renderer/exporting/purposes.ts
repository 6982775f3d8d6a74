// The dialog's tabs: what an export is for, and the formats that serve it.
import {
  CARRIERS,
  isFilm,
  isVideo,
  withDefaults,
  type ExportChoices,
  type ExportOptions,
  type ExportPlan,
  type Format,
} from '../../engine/api/exports.ts'
import { sizeWithLongSide, sizeWithShortSide } from '../../engine/phenotype/view.ts'

export const PURPOSES = {
  Sound: { wav: 'WAV', mid: 'MIDI' },
  Print: { png: 'PNG', tiff: 'TIFF', jpg: 'JPEG' },
  Plot: { svg: 'SVG' },
  Model: { glb: 'GLB', stl: 'STL', '3mf': '3MF' },
  Film: { mp4: 'MP4', webm: 'WebM', png: 'Numbered frames' },
  Shader: { glsl: 'GLSL' },
  Provenance: { pdf: 'PDF' },
  'Contact sheet': { pdf: 'PDF' },
  Recipe: { cultivar: 'Cultivar' },
} satisfies Record<string, Partial<Record<Format, string>>>
export type Purpose = keyof typeof PURPOSES

/** For the tabs whose choices do not speak for themselves. */
export const ABOUT: Partial<Record<Purpose, string>> = {
  Plot: 'An SVG for a pen plotter: a layer for each pen, lines joined end to end, and none drawn twice.',
  Shader:
    'GLSL to paste into Shadertoy, or any program that follows its convention. Its code shows how the work is made.',
  Provenance:
    'A PDF to go with a sale: the work, its ancestors, their dates, and who chose each step. It does not give the recipe away.',
  'Contact sheet': 'A PDF of many works to a page, with their titles.',
  Recipe:
    'The work’s recipe, with any photographs that it uses. Anyone with Cultivar can open it and breed on.',
}

export const formatsFor = (purpose: Purpose): { value: Format; label: string }[] =>
  Object.entries(PURPOSES[purpose]).map(([value, label]) => ({ value: value as Format, label }))

const ALL = Object.keys(PURPOSES) as Purpose[]

export const purposesOf = ({ formats }: ExportPlan): Purpose[] =>
  ALL.filter((purpose) => formats.includes(formatsFor(purpose)[0].value))

export function purposeOf(options: ExportChoices): Purpose {
  if (isFilm(options)) return 'Film'
  return options.sheet ? 'Contact sheet' : ALL.find((purpose) => options.format in PURPOSES[purpose])!
}

/** Whatever is left open is as suits the works. */
export function suited(
  choices: ExportChoices,
  { aspect, kinds, move }: ExportPlan,
  count: number,
): ExportOptions {
  const usual: Partial<Record<Purpose, Partial<ExportChoices>>> = {
    Print: { size: sizeWithLongSide(2048, aspect), fit: count > 1 },
    Plot: { size: { ...sizeWithShortSide(200, aspect), unit: 'mm' }, fit: count > 1 },
    Film: { size: { width: 1920, height: 1080 } },
  }
  const options = {
    lit: kinds.includes('mesh'),
    ...usual[purposeOf(choices)],
    ...(choices.size && { fit: false }),
    ...choices,
  }
  return withDefaults({ ...options, lineage: isFilm(choices) && (choices.lineage || !move) })
}

export const usualFor = (purpose: Purpose): ExportChoices => ({
  format: formatsFor(purpose)[0].value,
  sheet: purpose === 'Contact sheet',
})

/** Choices that are hidden under this format stay in the form, in case of a change back, but are not sent. */
export function applicable(options: ExportOptions): ExportOptions {
  const { format } = options
  const isFlat = format === 'jpg' || isVideo(options)
  return {
    ...options,
    depth: isFlat ? 8 : options.depth,
    transparent: options.transparent && !isFlat,
    stems: options.stems && format === 'wav',
    repeats: format === 'wav' ? options.repeats : undefined,
    embedGenome: options.embedGenome && CARRIERS.includes(format),
  }
}
