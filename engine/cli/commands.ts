// The command line's words, and the requests that they make.
import { Command, type OptionValues } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { FORMATS, type Ask } from '../api.ts'
import { ASPECTS } from '../species/contract.ts'
import { addCriticCommands } from './critic.ts'
import { addEvolveCommand } from './evolve.ts'
import { addGalleryCommands } from './gallery.ts'
import { report } from './report.ts'
import { key, metre, names, number, oneOf, size, speciesOption } from './values.ts'

/** Reading the next files while the threads draw this one keeps them all busy. */
const FILES_AT_ONCE = 3

const EXAMPLES = `
FILE is a .cultivar file, Picbreeder XML or zip, a Blind Watchmaker album, a
MIDI file, or expressions in a .lisp or .txt file. breed takes JPEG, PNG and WebP
photographs too.

Examples:
  cultivar new --species expression --out first
  cultivar breed first/expression-03.cultivar --strength 0.3 --out second
  cultivar export second/*.cultivar --format png --size 3000x2000 --out prints
  cultivar new --species music --bars 8 --tempo 96 --key "D minor" --out loops
  cultivar critic teach ratings.csv --out mine.critic
  cultivar evolve --species cppn --judge mine.critic --judge novelty:0.3 --out found`

const withLocks = <Options extends OptionValues>(options: Options): Options => {
  const { tempo, key, metre, bars, parts } = options
  return { ...options, music: { tempo, key, metre, bars, parts } }
}

export function commands(ask: Ask, close: () => Promise<unknown>): Command {
  const program = new Command('cultivar')
    .description(`${manifest.description}\nWith no command it opens the studio, with any files given.`)
    .usage('[--library DB] [FILE...] | COMMAND')
    .version(manifest.version)
    .option('--library <DB>', 'the library that the studio, evolve and shows use')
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
      .option('--tempo <BPM>', 'of music, in quarter notes a minute', number)
      .option('--key <KEY>', 'of music, like "D minor"', key)
      .option('--metre <N/D>', 'of music, like 6/8', metre)
      .option('--bars <N>', 'of music, from 4 to 16', number)
      .option('--parts <LIST>', 'of music, from lead,harmony,bass,drums', names)
  const TRACK = ['--track <N>', 'the track of a MIDI file that holds the melody', number] as const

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

  writing(program.command('export'))
    .description('write works as pictures, models, music or .cultivar files')
    .argument('<FILE...>')
    .addOption(oneOf('--format <F>', 'the kind of file', FORMATS).makeOptionMandatory())
    .option('--size <WxH>', 'in pixels (default: 2048 on the longer side)', size)
    .option('--samples <N>', 'N×N samples a pixel (default: 2)', number)
    .option('--height <MM>', 'of a sculpture in glb, stl or 3mf (default: 80)', number)
    .option('--wall <MM>', 'the least thickness of a print (default: 1.2)', number)
    .option('--foot', 'stand a print on a flat disc')
    .option('--repeats <N>', 'play music N times and let it ring out (default: one seamless loop)', number)
    .option('--stems', 'write a wav for each part')
    .option('--mute <LIST>', 'parts of music to leave out', names)
    .option(...TRACK)
    .action(async (paths: string[], options) => {
      const waiting = paths.values()
      const work = async (): Promise<void> => {
        for (const path of waiting) report(await ask('exportFile', { path, ...options }))
      }
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work))
    })

  addCriticCommands(program, ask)
  addEvolveCommand(program, ask)
  addGalleryCommands(program, ask, close)
  return program
}
