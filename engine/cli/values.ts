// Reads the values of options, as people type them.
import { InvalidArgumentError, Option } from 'commander'
import { MILLIMETRES, type ExportChoices, type Unit } from '../api.ts'
import { pitchClass } from '../phenotype/score/keys.ts'
import { MODES, type Key, type Metre, type Mode } from '../phenotype/score/types.ts'
import { allSpecies } from '../species/index.ts'

export function number(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text)))
    throw new InvalidArgumentError('It must be a number, like 12 or 0.5.')
  return Number(text)
}

export const TRACK = ['--track <N>', 'the track of a MIDI file that holds the melody', number] as const

/** A number and perhaps a unit. Inches may be a word or a mark. */
function measure(text: string): { value: number; unit?: Unit } | undefined {
  const [, digits, unit] =
    text
      .toLowerCase()
      .replace(/inch(es)?|"|″/, 'in')
      .match(/^\s*(\d*\.?\d+)\s*(px|mm|cm|in)?\s*$/) ?? []
  return digits ? { value: Number(digits), unit: unit as Unit | undefined } : undefined
}

export function size(text: string): ExportChoices['size'] {
  const sides = text.split(/(?<!p)[x×]/i).map(measure)
  const [width, height] = [sides[0], sides.at(-1)]
  const unit = height?.unit ?? width?.unit ?? 'px'
  const isWhole = unit !== 'px' || [width, height].every((side) => Number.isInteger(side?.value))
  if (!width || !height || sides.length > 2 || (width.unit ?? unit) !== unit || !isWhole)
    throw new InvalidArgumentError(
      'It must be a width and a height, like 3000x2000 in pixels, 60x40cm or 24x36in. A4 is 210x297mm.',
    )
  return { width: width.value, height: height.value, unit }
}

export function millimetres(text: string): number {
  const { value, unit = 'mm' } = measure(text) ?? {}
  if (value === undefined || unit === 'px')
    throw new InvalidArgumentError('It must be a length, like 3mm or 0.125in.')
  return value * MILLIMETRES[unit]
}

export function frames(text: string): ExportChoices['frames'] {
  if (text.trim().toLowerCase() === 'all') return { first: 0 }
  const [, first, dash, last] = text.match(/^\s*(\d+)\s*(?:([-–]|\.\.)\s*(\d*)\s*)?$/) ?? []
  if (!first) throw new InvalidArgumentError('It must be a first and a last frame, like 0-99, or "all".')
  return { first: Number(first), last: dash && !last ? undefined : Number(last ?? first) }
}

export function oneOf(
  flags: string,
  about: string,
  choices: readonly string[],
  aliases: Record<string, string> = {},
): Option {
  const option = new Option(flags, about).choices(choices)
  const [check, others] = [option.parseArg!, new Map(Object.entries(aliases))]
  return option.argParser((text) => {
    const word = text.toLowerCase().replace(/^\./, '').replace('color', 'colour')
    return check(others.get(word) ?? word, undefined)
  })
}

const OTHER_NAMES: Record<string, Mode> = {
  '': 'major',
  maj: 'major',
  ionian: 'major',
  m: 'minor',
  min: 'minor',
  aeolian: 'minor',
}

export function key(text: string): Key {
  const [, letter, accidental = '', name = ''] =
    text.toLowerCase().match(/^\s*([a-g])[\s-]*(#|♯|sharp|b|♭|flat)?[\s-]*([a-z]*)\s*$/) ?? []
  const mode = MODES.find((each) => each === name) ?? (Object.hasOwn(OTHER_NAMES, name) && OTHER_NAMES[name])
  if (!letter || !mode)
    throw new InvalidArgumentError(
      `It must be a note and a mode, like "F# minor". The modes are ${MODES.join(', ')}.`,
    )
  const shift = accidental ? (/#|♯|sharp/.test(accidental) ? 1 : -1) : 0
  return { tonic: pitchClass('c d ef g a b'.indexOf(letter) + shift), mode }
}

export function metre(text: string): Metre {
  const match = text.match(/^\s*(\d+)\s*\/\s*(\d+)\s*$/)
  if (!match) throw new InvalidArgumentError('It must be a time signature, like 4/4 or 7/8.')
  return [Number(match[1]), Number(match[2])]
}

export const names = (text: string): string[] => [...new Set(text.toLowerCase().match(/[^\s,;+]+/g))]

export const speciesOption = (): Option =>
  oneOf(
    '--species <S>',
    'what to breed',
    allSpecies.map(({ id }) => id),
  ).makeOptionMandatory()
