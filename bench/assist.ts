// Whether Assist saves picks, keeps the grid varied, and claims nothing from random picks.
//
// Each seed is a simulated artist who picks one tile of twelve, with some error. Odd seeds seek a hidden work and
// even ones follow a random projection. Each breeds twice from the same founders: without Assist, and with it
// turned on from the start and a critic that knows nothing, so the picks that teach it count too. The goal is the
// artist's true liking for their 50th unassisted pick, and it is reached by the first pick that they like as much.
// The unassisted run itself often touches that level before its 50th pick, so that count is given too.
// Seeds from 101 up are for tuning.
import { SharedPool, sit, type Sitting, type Step } from './assist-session.ts'
import { median, print, sum } from './report.ts'

const SEEDS = 20
const PICKS = 50
/** Diversity is the mean of this many last grids. */
const LAST_GRIDS = 5
/** A run that gives no diversity figure ends at its goal or here, since Assist is costly. */
const PATIENCE = 30

export interface Trial {
  sitting: Sitting
  without: Step[]
  assisted: Step[]
}

const picksTo = (steps: Step[], holds: (step: Step) => boolean): number =>
  steps.findIndex(holds) + 1 || Infinity
const picksToGoal = (steps: Step[], without: Step[]): number =>
  picksTo(steps, ({ level }) => level >= without[PICKS - 1].level)
const isFull = ({ length }: Step[]): boolean => length >= PICKS

export const sittingFor = (species: string, seed: number): Sitting => ({
  species,
  seed,
  taste: seed % 2 ? 'seeking' : 'inclined',
  isAssisted: false,
})

export async function trial(
  pool: SharedPool,
  sitting: Sitting,
  without: Step[],
  goesOn: boolean,
): Promise<Trial> {
  const isOver = (steps: Step[]): boolean =>
    goesOn ? isFull(steps) : steps.length >= PATIENCE || picksToGoal(steps, without) < Infinity
  return { sitting, without, assisted: await sit(pool, { ...sitting, isAssisted: true }, isOver) }
}

export function summarise(trials: Trial[]): void {
  const worded = (counts: number[]): string =>
    median(counts) > PATIENCE ? `over ${PATIENCE}` : `${median(counts)}`
  for (const taste of [undefined, 'seeking', 'inclined']) {
    const some = trials.filter(({ sitting }) => !taste || sitting.taste === taste)
    const helped = some.map(({ assisted, without }) => picksToGoal(assisted, without))
    const alone = median(some.map(({ without }) => picksToGoal(without, without)))
    const inHalf = helped.filter((picks) => picks <= PICKS / 2).length
    print(
      `${taste ?? 'all'}: median picks to the goal`,
      `${worded(helped)} with Assist, ${alone} without; ${inHalf} of ${some.length} within ${PICKS / 2}`,
    )
  }
  const shown = trials.map(({ assisted }) => picksTo(assisted, ({ hasSkill }) => hasSkill))
  const noticed = shown.filter(Number.isFinite)
  print(
    'median picks until skill is claimed',
    `${median(noticed)}, in the ${noticed.length} runs that got there`,
  )

  const full = trials.filter(({ assisted }) => isFull(assisted))
  const diversity = (runs: Step[][]): number =>
    sum(runs.flatMap((steps) => steps.slice(-LAST_GRIDS).map((step) => step.diversity)))
  const kept = diversity(full.map(({ assisted }) => assisted)) / diversity(full.map(({ without }) => without))
  const active = full.filter(({ assisted }) => assisted.at(-2)!.hasSkill).length
  print(
    `diversity kept after ${PICKS} generations`,
    `${(100 * kept).toFixed(0)}% over ${full.length} seeds, with Assist still acting in ${active}`,
  )
  const seconds = trials.flatMap(({ assisted }) =>
    assisted.filter((_, at) => assisted[at - 1]?.hasSkill).map((step) => step.seconds),
  )
  print('median processor time for an assisted grid', `${median(seconds).toFixed(2)} s`)
}

/** Only the first `fullSeeds` go on to the 50th assisted generation. */
async function compare(species: string, fullSeeds: number, earlier = 0): Promise<void> {
  const pool = new SharedPool()
  const trials: Trial[] = []
  for (let seed = 1; seed <= SEEDS; seed++) {
    const sitting = { ...sittingFor(species, seed), earlier }
    trials.push(await trial(pool, sitting, await sit(pool, sitting, isFull), seed <= fullSeeds))
  }
  await pool.end()
  summarise(trials)
}

export const assistPictures = (): Promise<void> => compare('cppn', 4)
export const assistForms = (): Promise<void> => compare('form', 2)
export const assistMusic = (): Promise<void> => compare('music', 4)
/** The same, for an artist whose critic has learned from 30 picks in an earlier project. */
export const assistReturning = (): Promise<void> => compare('cppn', 1, 30)

export async function assistRandom(): Promise<void> {
  const pool = new SharedPool()
  let claims = 0
  for (let seed = 1; seed <= SEEDS; seed++) {
    const steps = await sit(pool, { species: 'cppn', seed, taste: 'random', isAssisted: true }, isFull)
    claims += Number(steps.some(({ hasSkill }) => hasSkill))
  }
  await pool.end()
  print(`runs of ${PICKS} random picks that ever claim skill`, `${claims} of ${SEEDS}`)
}
