// `cultivar gallery`, `cultivar show` and `cultivar rehearse`.
import { once } from 'node:events'
import { resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { InvalidArgumentError, type Command } from 'commander'
import type { Answers, Ask } from '../api.ts'
import { FASTEST, TASTE_NAMES, type Rehearsal } from '../api/gallery.ts'
import { counted } from '../api/words.ts'
import { ALREADY_SHOWING } from '../gallery/exits.ts'
import { recover, tellsOfDamage } from '../gallery/recovery.ts'
import { checkDisplay, spawnApp } from './electron.ts'
import { report } from './report.ts'
import { number, oneOf } from './values.ts'

const RESTART_MS = 1000
/** Chromium's own switches for testing with footage, or through its debugger. */
const PASSED_ON = /^--(use-fake-|use-file-for-fake-|remote-debugging-port=)/

async function prepare(ask: Ask, path: string): Promise<Answers['prepareShow']> {
  try {
    return await ask('prepareShow', { path })
  } catch (error) {
    const note = tellsOfDamage(error) && (await recover(ask))
    if (!note) throw error
    report({ notes: [note], failures: [] })
    return ask('prepareShow', { path })
  }
}

/** Runs the app until staff quit it, and starts it again after anything else. */
async function keepShowing(args: string[]): Promise<void> {
  for (;;) {
    const app = spawnApp(args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    const [status] = await once(app, 'exit')
    if (status === 0) return
    if (status === ALREADY_SHOWING) throw new Error('a show is already running on this computer')
    console.error('cultivar: the show stopped, and is being started again')
    await delay(RESTART_MS)
  }
}

function speed(text: string): number {
  if (!(number(text) >= 1 && number(text) <= FASTEST))
    throw new InvalidArgumentError(`It must be from 1 to ${FASTEST}.`)
  return number(text)
}

function summary({
  days,
  visits,
  works,
  taste,
  appealGain,
  rankCorrelation,
  rawRankCorrelation,
  forecastBytes,
}: Rehearsal): string[] {
  const figure = (value: number | null): string => value?.toFixed(2) ?? 'unknown'
  return [
    `${counted(days, 'day')}, ${visits} visits by simulated people who like ${taste}, ${works} works`,
    `appeal gained: ${figure(appealGain)} of the founders' standard deviations`,
    `rank correlation with their taste: ${figure(rankCorrelation)}, against ${figure(rawRankCorrelation)} for raw seconds`,
    `library after ninety days: about ${Math.ceil(forecastBytes / 2 ** 20)} MB`,
  ]
}

export function addGalleryCommands(program: Command, ask: Ask, close: () => Promise<unknown>): void {
  const gallery = program
    .command('gallery')
    .description('run a show at full screen, from its file or a bundle')
    .argument('<SHOW>')
    .option('--walk-test', 'begin with the time that each panel counts on show')
    .option('--speed <N>', 'run the show’s clock N times as fast, to try it out', speed)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (_, { walkTest, speed = 1 }) => {
      const { switches = [], rest = [] } = Object.groupBy(gallery.args, (word) =>
        PASSED_ON.test(word) ? 'switches' : 'rest',
      )
      const stray = rest.find((word) => word.startsWith('--')) ?? rest[1]
      if (stray || rest.length === 0)
        throw new Error(`gallery takes one show${stray ? `, and does not know "${stray}"` : ''}`)
      checkDisplay('a show')
      const { path, notes } = await prepare(ask, rest[0])
      report({ notes, failures: [] })
      await close()
      const { library } = program.opts()
      await keepShowing([
        ...['gallery', path, `--speed=${speed}`, ...switches],
        ...(library ? [`--library=${resolve(library)}`] : []),
        ...(walkTest ? [`--walk-test=${Date.now()}`] : []),
      ])
    })

  const show = program.command('show').description('pack a show, merge one back, or reset its PIN')
  show
    .command('pack')
    .description('write one bundle with a show’s settings, founders, photographs and all that it has bred')
    .argument('<SHOW.json>')
    .requiredOption('--out <BUNDLE>', 'the file to write')
    .option('--overwrite', 'replace a file of that name, instead of numbering the new one')
    .action(async (path, options) => console.log(await ask('packShow', { path, ...options })))
  show
    .command('merge')
    .description('add a bundle’s lineage and visits to the library')
    .argument('<BUNDLE>')
    .action(async (path) => {
      const { name, added, visits } = await ask('mergeShow', { path })
      report({
        written: [`${name}: ${counted(added, 'work')} added, ${counted(visits, 'visit')} in all`],
        failures: [],
      })
    })
  show
    .command('pin')
    .description('set the staff PIN, or make one up, and print it')
    .argument('<SHOW.json>')
    .argument('[PIN]')
    .action(async (path, pin) => console.log(await ask('setPin', { path, pin })))

  program
    .command('rehearse')
    .description('run a show on a fast clock before simulated visitors')
    .argument('[SHOW.json]')
    .option('--days <N>', 'how many (default: 7)', number)
    .option('--seed <K>', 'the same seed gives the same rehearsal', number)
    .addOption(oneOf('--taste <T>', 'what the visitors like (default: by the seed)', TASTE_NAMES))
    .option('--indifferent', 'the visitors ignore their taste')
    .option('--out <DIR>', 'where the contact sheet goes (default: here, or with --json nowhere)')
    .option('--overwrite', 'replace an earlier sheet, instead of numbering the new one')
    .option('--json', 'print the figures as JSON')
    .action(async (path, { json, out = json ? undefined : '.', ...options }) => {
      const result = await ask('rehearse', { path, out, ...options })
      console.log(
        json ? JSON.stringify(result) : [...summary(result), `contact sheet: ${result.sheet}`].join('\n'),
      )
    })
}
