// Reads the values of options, as people type them.
import { InvalidArgumentError, Option } from 'commander'
import { pitchClass } from '../phenotype/score/keys.ts'
import { MODES, type Key, type Metre, type Mode } from '../phenotype/score/types.ts'
import type { Size } from '../phenotype/types.ts'
import { allSpecies } from '../species/index.ts'

export function number(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text)))
    throw new InvalidArgumentError('It must be a number, like 12 or 0.5.')
  return Number(text)
}

export function size(text: string): Size {
  const match = text.match(/^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i)
  if (!match) throw new InvalidArgumentError('It must be a width and a height in pixels, like 3000x2000.')
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) }
}

export function oneOf(flags: string, about: string, choices: readonly string[]): Option {
  const option = new Option(flags, about).choices(choices)
  const check = option.parseArg!
  return option.argParser((text) => check(text.toLowerCase(), undefined))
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
