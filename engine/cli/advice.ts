// Puts mistakes in the command line's own terms, and points out those that do not stop a command.
import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import type { Command } from 'commander'
import { FORMATS, type Ask, type Format } from '../api.ts'
import { report } from './report.ts'

/** The engine names a bad value by its place in the request, like `music.parts.0`, where a person typed `--parts`. */
export const namingFlags =
  (ask: Ask): Ask =>
  (...question) =>
    ask(...question).catch((error) => {
      const [place, field] = error.message.match(/^(?:music\.)?(\w+)[\w.]*(?=: )/) ?? []
      const flag = field === 'judges' ? '--judge weight' : `--${field}`
      if (place && process.argv.some((word) => word.split('=')[0] === flag.split(' ')[0]))
        error.message = flag + error.message.slice(place.length)
      throw error
    })

const MODELS: Format[] = ['glb', 'stl', '3mf']
/** The options that only some formats heed, and that the engine would not refuse with another. */
const HEEDED_BY: Record<string, Format[]> = {
  height: MODELS,
  wall: MODELS,
  foot: MODELS,
  repeats: ['wav', 'mid'],
  paper: ['pdf'],
}

function notesOn(command: Command): string[] {
  const { out, format, library, ...given } = command.optsWithGlobals()
  const notes = Object.entries(format ? HEEDED_BY : {})
    .filter(([name, formats]) => name in given && !formats.includes(format))
    .map(([name, formats]) => `--${name} is only for ${formats.join(', ')}, so it is ignored`)
  const wantsFolder = command.options.some(({ flags }) => flags === '--out <DIR>')
  if (wantsFolder && out && !existsSync(out) && FORMATS.includes(extname(out).slice(1) as Format))
    notes.push(`--out names a folder, so the files go inside ${out}`)
  if (command.name() === 'export' && library && !existsSync(library))
    notes.push(`there is no library at ${library}`)
  return notes
}

/** Call it before any command is added, since each takes its settings from the program's. */
export function advise(program: Command): void {
  const QUOTES = ' Each value follows its option, in quotes if it has spaces: --key "D minor".'
  program
    .configureOutput({
      outputError: (text, write) =>
        write(text.replace(/^error:/, 'cultivar:').replace(/too many arguments.*/, `$&${QUOTES}`)),
    })
    .hook('preAction', (_, command) => report({ notes: notesOn(command), failures: [] }))
}
