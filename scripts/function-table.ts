// Writes the manual's table of functions from their definitions.
import type { Definition, Parameter } from '../engine/field/vocabulary/definition.ts'
import { families, type Family } from '../engine/field/vocabulary/index.ts'

const HEADINGS: Record<Family, string> = {
  patterns: 'Patterns',
  fractals: 'Fractals',
  shapes: 'Shapes',
  marks: 'Marks',
  warps: 'Warps',
  symmetry: 'Symmetry',
  paint: 'Colour, layers and light',
  motion: 'Motion',
  arithmetic: 'Arithmetic',
  sims: 'Sims’ noise, filters and fractals',
}

const written = ({ name, omitted }: Parameter): string => (omitted === undefined ? name : `[${name}]`)

function range(parameter: Parameter): string[] {
  if (!('low' in parameter) || parameter.kind === 'seed') return []
  const text = `${parameter.name} ${parameter.low} to ${parameter.high}`
  return [parameter.kind === 'whole' ? `**${text}**` : text]
}

function row({ name, about, parameters }: Definition): string {
  return `| \`(${[name, ...parameters.map(written)].join(' ')})\` | ${about} | ${parameters.flatMap(range).join(', ')} |`
}

export function functionTable(): string {
  const tables = Object.entries(families).flatMap(([family, definitions]) => [
    `## ${HEADINGS[family as Family]}`,
    ['| Call | What it does | Usual values |', '| --- | --- | --- |', ...definitions.map(row)].join('\n'),
  ])
  const introduction = [
    '# Functions',
    'Every function of the [expression language](expressions.md). `npm run docs` writes this page from the definitions.',
    'Values in **bold** must be written as whole numbers in that range, and so must a seed (0 to 9999). Any other argument\n' +
      'can be any expression, and its range is only where breeding starts. Arguments in [brackets] may be left out.',
  ]
  return `${[...introduction, ...tables].join('\n\n')}\n`
}
