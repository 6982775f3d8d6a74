// The command line's words, and the requests that they make.
import { Command, InvalidArgumentError, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { FORMATS, type Ask, type Written } from '../api.ts'
import type { Size } from '../phenotype/types.ts'
import { ASPECTS } from '../species/contract.ts'
import { allSpecies } from '../species/index.ts'

function number(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text)))
    throw new InvalidArgumentError('It must be a number, like 12 or 0.5.')
  return Number(text)
}

function size(text: string): Size {
  const match = text.match(/^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i)
  if (!match) throw new InvalidArgumentError('It must be a width and a height in pixels, like 3000x2000.')
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) }
}

function oneOf(flags: string, about: string, choices: readonly string[]): Option {
  const option = new Option(flags, about).choices(choices)
  const check = option.parseArg!
  return option.argParser((text) => check(text.toLowerCase(), undefined))
}

function report({ written, failures, notes = [] }: Written): void {
  for (const path of written) console.log(path)
  for (const line of [...notes, ...failures]) console.error(`cultivar: ${line}`)
  if (failures.length > 0) process.exitCode = 1
}

/** Reading the next files while the threads draw this one keeps them all busy. */
const FILES_AT_ONCE = 3

const EXAMPLES = `
FILE is a .cultivar file, Picbreeder XML or zip, a Blind Watchmaker album, or
expressions in a .lisp or .txt file. breed takes JPEG, PNG and WebP photographs too.

Examples:
  cultivar new --species expression --out first
  cultivar breed first/expression-03.cultivar --strength 0.3 --out second
  cultivar export second/*.cultivar --format png --size 3000x2000 --out prints`

export function commands(ask: Ask): Command {
  const program = new Command('cultivar')
    .description(`${manifest.description}\nWith no command it opens the studio, with any files given.`)
    .usage('[--library DB] [FILE...] | COMMAND')
    .version(manifest.version)
    .option('--library <DB>', 'the library that the studio opens')
    .addHelpText('after', EXAMPLES)

  const writing = (command: Command): Command =>
    command
      .requiredOption('--out <DIR>', 'the folder to write to')
      .option('--overwrite', 'replace files of the same name, instead of numbering the new ones')
  const breeding = (command: Command): Command =>
    writing(command)
      .option('--count <N>', 'how many works to write (default: 12)', number)
      .option('--seed <K>', 'the same seed gives the same works', number)
      .option('--animated', 'give the works motion')

  breeding(program.command('new'))
    .description('write a first generation as .cultivar files')
    .addOption(
      oneOf(
        '--species <S>',
        'what to breed',
        allSpecies.map(({ id }) => id),
      ).makeOptionMandatory(),
    )
    .action(async (options) => report(await ask('newFiles', options)))

  breeding(program.command('breed'))
    .description('write children of one work, or crosses of several')
    .argument('<FILE...>')
    .option('--strength <0..1>', 'from subtle to wild (default: 0.5)', number)
    .addOption(oneOf('--vary <ASPECT>', 'change only this', ASPECTS))
    .action(async (paths, options) => report(await ask('breedFiles', { paths, ...options })))

  writing(program.command('export'))
    .description('write works as pictures, models or .cultivar files')
    .argument('<FILE...>')
    .addOption(oneOf('--format <F>', 'the kind of file', FORMATS).makeOptionMandatory())
    .option('--size <WxH>', 'in pixels (default: 2048 on the longer side)', size)
    .option('--samples <N>', 'N×N samples a pixel (default: 2)', number)
    .option('--height <MM>', 'of a sculpture in glb, stl or 3mf (default: 80)', number)
    .option('--wall <MM>', 'the least thickness of a print (default: 1.2)', number)
    .option('--foot', 'stand a print on a flat disc')
    .action(async (paths: string[], options) => {
      const waiting = paths.values()
      const work = async (): Promise<void> => {
        for (const path of waiting) report(await ask('exportFile', { path, ...options }))
      }
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work))
    })

  return program
}
