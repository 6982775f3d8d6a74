// `cultivar critic`.
import type { Command } from 'commander'
import type { Ask } from '../api.ts'
import { report } from './report.ts'
import { number } from './values.ts'

export function addCriticCommands(program: Command, ask: Ask): void {
  const critic = program.command('critic').description('teach a critic, or ask one for scores')

  critic
    .command('teach')
    .description(
      'teach a critic from a table with the columns file and rating, or from a folder of favourites',
    )
    .argument('<RATINGS.csv|FOLDER>')
    .requiredOption('--out <CRITIC>', 'the file to write, such as mine.critic')
    .option('--overwrite', 'replace a file of that name, instead of numbering the new one')
    .option('--seed <K>', 'the same seed gives the same critic', number)
    .action(async (path, options) => report(await ask('teachFile', { path, ...options })))

  critic
    .command('score')
    .description('print a score for each picture or work')
    .argument('<CRITIC>')
    .argument('<FILE...>')
    .option('--json', 'print a list of {"file", "score"}')
    .action(async (critic, paths, { json }) => {
      const { scores, ...rest } = await ask('scoreFiles', { critic, paths })
      const lines = scores.map(
        ({ file, work, score }) => `${score.toFixed(3)}\t${file}${work ? `#${work}` : ''}`,
      )
      report({ ...rest, written: json ? [JSON.stringify(scores)] : lines })
    })
}
