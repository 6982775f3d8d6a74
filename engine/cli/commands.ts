// The command line's words, and the requests that they make.
import { Command, type OptionValues } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import type { Ask } from '../api.ts'
import { ASPECTS } from '../species/contract.ts'
import { advise, namingFlags } from './advice.ts'
import { addCriticCommands } from './critic.ts'
import { addEvolveCommand } from './evolve.ts'
import { addExportCommand } from './export.ts'
import { addGalleryCommands } from './gallery.ts'
import { addLibraryCommands } from './library.ts'
import { report } from './report.ts'
import { key, metre, names, number, oneOf, speciesOption, TRACK } from './values.ts'

const EXAMPLES = `
FILE is a .cultivar file, Picbreeder XML or zip, a Blind Watchmaker album, a
MIDI file, expressions in a .lisp or .txt file, or an export that carries its
genome. breed takes JPEG, PNG and WebP photographs too.

Examples:
  cultivar new --species expression --out first
  cultivar breed first/expression-03.cultivar --strength 0.3 --out second
  cultivar export second/*.cultivar --format png --size 3000x2000 --out prints
  cultivar export best.cultivar --format tiff --size 60x40cm --bleed 3 --out prints
  cultivar export best.cultivar --format mp4 --lineage --music tune.cultivar --out films
  cultivar new --species music --bars 8 --tempo 96 --key "D minor" --out loops
  cultivar critic teach ratings.csv --out mine.critic
  cultivar evolve --species cppn --judge mine.critic --judge novelty:0.3 --out found`

const withLocks = <Options extends OptionValues>(options: Options): Options => {
  const { tempo, key, metre, bars, parts } = options
  return { ...options, music: { tempo, key, metre, bars, parts } }
}

export function commands(engine: Ask, close: () => Promise<unknown>): Command {
  const ask = namingFlags(engine)
  const program = new Command('cultivar')
    .description(`${manifest.description}\nWith no command it opens the studio, with any files given.`)
    .usage('[--library DB] [FILE...] | COMMAND')
    .version(manifest.version)
    .option('--library <DB>', 'the library that the studio, evolve, shows and lineage exports use')
    .addHelpText('after', EXAMPLES)
  advise(program)

  const writing = (command: Command): Command =>
    command
      .requiredOption('--out <DIR>', 'the folder to write to')
      .option('--overwrite', 'replace files of the same name, instead of numbering the new ones')
  const breeding = (command: Command): Command =>
    writing(command)
      .option('--count <N>', 'how many works to write (default: 12)', number)
      .option('--seed <K>', 'the same seed gives the same works', number)
      .option('--animated', 'give the works motion')
      .option('--tempo <BPM>', 'of music, in quarter notes a minute', number)
      .option('--key <KEY>', 'of music, like "D minor"', key)
      .option('--metre <N/D>', 'of music, like 6/8', metre)
      .option('--bars <N>', 'of music, from 4 to 16', number)
      .option('--parts <LIST>', 'of music, from lead,harmony,bass,drums', names)

  breeding(program.command('new'))
    .description('write a first generation as .cultivar files')
    .addOption(speciesOption())
    .action(async (options) => report(await ask('newFiles', withLocks(options))))

  breeding(program.command('breed'))
    .description('write children of one work, or crosses of several')
    .argument('<FILE...>')
    .option('--strength <0..1>', 'from subtle to wild (default: 0.5)', number)
    .addOption(oneOf('--vary <ASPECT>', 'change only this', ASPECTS))
    .option('--lock-melody', 'keep the first work’s melody, and vary the rest')
    .option(...TRACK)
    .action(async (paths, options) => report(await ask('breedFiles', { paths, ...withLocks(options) })))

  addExportCommand(writing(program.command('export')), ask)
  addCriticCommands(program, ask)
  addEvolveCommand(program, ask)
  addGalleryCommands(program, ask, close)
  addLibraryCommands(program, ask)
  return program
}
