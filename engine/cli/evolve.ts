// `cultivar evolve`.
import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import type { Ask } from '../api.ts'
import {
  DEFAULT_SEARCH,
  DIVERSITIES,
  SELECTIONS,
  USUAL_GENERATIONS,
  WAYS,
  type JudgeChoice,
} from '../api/autopilot.ts'
import { isPicture } from '../formats/open.ts'
import { measuresFor } from '../judges/panel.ts'
import { report } from './report.ts'
import { names, number, oneOf, speciesOption } from './values.ts'

const measureIds = (kind: 'field' | 'score'): string[] => measuresFor(kind).map(({ id }) => id)

function judgeFrom(text: string, kept?: string[]): JudgeChoice {
  const [, source = text, typed] = (!existsSync(text) && text.match(/^(.+):(\d*\.?\d+)$/)) || []
  const weight = typed ? Number(typed) : undefined
  const id = source
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-')
    .replace('color', 'colour')
  if (id === 'novelty') return { kind: 'novelty', weight }
  if (id === 'coevolution') return { kind: 'rivals', paths: kept, weight }
  const isMeasure = [...measureIds('field'), ...measureIds('score')].includes(id)
  if (isMeasure || !(existsSync(source) || /[./\\]/.test(source))) return { kind: 'measure', id, weight }
  return isPicture(source) ? { kind: 'likeness', path: source, weight } : { kind: 'critic', source, weight }
}

const JUDGES = `
J is a critic file, a picture to resemble, novelty, coevolution, or a measure:
  of pictures and sculpture  ${measureIds('field').join(', ')}
  of music                   ${measureIds('score').join(', ')}
Give --judge again for each further judge. J:2 counts twice as much.`

export function addEvolveCommand(program: Command, ask: Ask): void {
  const usual = (about: string, name: keyof typeof DEFAULT_SEARCH): string =>
    `${about} (default: ${DEFAULT_SEARCH[name]})`
  program
    .command('evolve')
    .description('let judges do the choosing, in a new project of the library')
    .addOption(speciesOption())
    .requiredOption('--judge <J>', 'what chooses', (text, earlier: string[] = []) => [...earlier, text])
    .option(
      '--generations <G>',
      `run exactly this many (default: to a plateau, or ${USUAL_GENERATIONS})`,
      number,
    )
    .option('--population <P>', usual('candidates judged in each generation', 'population'), number)
    .option('--seed <K>', 'the same seed gives the same run', number)
    .option('--out <DIR>', 'write the best work and a varied remainder here')
    .option('--overwrite', 'replace files of the same name, instead of numbering the new ones')
    .option('--json', 'print a line of JSON for each generation')
    .option('--from <FILE...>', 'start from these works instead of founders')
    .option('--kept <FILE...>', 'what coevolution must pass for (default: the library’s kept works)')
    .optionsGroup('Advanced:')
    .addOption(oneOf('--way <W>', usual('how to search', 'way'), WAYS))
    .addOption(oneOf('--selection <S>', usual('how parents are chosen', 'selection'), SELECTIONS))
    .addOption(oneOf('--diversity <D>', usual('how twins are kept out', 'diversity'), DIVERSITIES))
    .option('--pressure <1..20>', usual('how strongly the best are favoured', 'pressure'), number)
    .option('--elites <N>', usual('who outlive a generational turnover', 'elites'), number)
    .option('--crossover <0..1>', usual('the share of matings with two parents', 'crossover'), number)
    .option('--strength <0..1>', usual('of the first mutations', 'strength'), number)
    .option('--adaptation <0..1>', usual('how fast that strength evolves', 'adaptation'), number)
    .option('--islands <N>', usual('for the way of that name', 'islands'), number)
    .option('--axes <X,Y>', 'of a map', names)
    .addHelpText('after', JUDGES)
    .action(async ({ judge, kept, json, out, overwrite, ...course }) => {
      const run = await ask('evolve', {
        ...course,
        judges: judge.map((text: string) => judgeFrom(text, kept)),
      })
      for (let status = 'running'; status === 'running';) {
        const { step: generation, best, mean, evaluated, trouble, ...rest } = await ask('stepRun', { run })
        status = rest.status
        if (json)
          console.log(JSON.stringify({ generation, best, mean, evaluated, trouble: trouble ?? undefined }))
        const line = `generation ${generation} of ${rest.limit}: best ${best.toFixed(3)}, mean ${mean.toFixed(3)}`
        if (process.stderr.isTTY && !json) process.stderr.write(`\r\x1b[K${status === 'running' ? line : ''}`)
        if (status !== 'running' && !json)
          console.error(`cultivar: ${status === 'plateau' ? 'reached a plateau' : 'finished'} at ${line}`)
      }
      if (!out && !json)
        console.error(
          'cultivar: the run is a project in the studio; --out DIR writes the best works as files too',
        )
      if (!out) return
      const saved = await ask('saveRun', { run, out, overwrite })
      if (!json) report(saved)
    })
}
