// Whole commands against their peers.
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../e2e/app.ts'
import { program } from '../engine/exports/testing/readers.ts'
import { openFile } from '../engine/formats/open.ts'
import { compressBand } from '../engine/formats/png.ts'
import { expose } from '../engine/phenotype/expose.ts'
import { plainView } from '../engine/phenotype/view.ts'
import { develop } from '../engine/species/specimen.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, picbreederSamples } from '../engine/testing/outside.ts'
import { picbreederXml } from '../engine/testing/picbreeder-xml.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { cultivar, milliseconds, plainTimes, print, sum } from './report.ts'

const png = (files: string[], side: number, out: string): void =>
  cultivar(
    'export',
    ...files,
    '--format=png',
    `--size=${side}x${side}`,
    '--samples=2',
    '--out',
    out,
    '--overwrite',
  )

const compared = (ours: number, theirs: number): string =>
  `${(theirs / ours).toFixed(1)}× (${ours.toFixed(0)} ms against ${theirs.toFixed(0)})`

export async function picbreeder(): Promise<void> {
  if (!hasOutsideData) return print('', NO_OUTSIDE_DATA)
  const folder = scratchFolder()
  const samples = picbreederSamples('.xml')
  const ten = Array.from({ length: 10 }, (_, at) => samples[at % samples.length])
  const rig = new Rig()
  const sets: Record<string, string[]> = {
    'ten samples': [],
    'ten of their descendants': [],
    'ten founders': [],
  }
  const founders = await rig.breed('cppn', 901, { count: 10 })
  for (const [at, sample] of ten.entries()) {
    let [{ genome }] = (await openFile(sample)).pieces
    for (let step = 0; step < 10; step++)
      [{ genome }] = await rig.breed('cppn', 10 * at + step, { parents: [genome], count: 1, vary: 'shape' })
    const paths = Object.values(sets).map((set, kind) => (set[at] = join(folder, `${kind}-${at}.xml`)))
    copyFileSync(sample, paths[0])
    writeFileSync(paths[1], picbreederXml(genome))
    writeFileSync(paths[2], picbreederXml(founders[at].genome))
  }
  await rig.close()
  for (const [name, files] of Object.entries(sets)) {
    print(
      name,
      compared(
        milliseconds(() => png(files, 1024, folder), 5),
        sum(plainTimes(2048, files)),
      ),
    )
  }
}

const EVOLVOTRON_NOISE = `<?xml version="1.0"?>
<evolvotron-image-function version="0.7.1" zsweep="sinusoidal" projection="planar">
  <f><type>FunctionMultiscaleNoiseThreeChannel</type></f>
</evolvotron-image-function>`

export function noise(): void {
  if (spawnSync('evolvotron_render', ['--help']).error) return print('', 'skipped: it needs evolvotron')
  const folder = scratchFolder()
  const lisp = join(folder, 'noise.lisp')
  writeFileSync(lisp, '(color-noise .02 8)')
  const theirs = milliseconds(() =>
    execFileSync('evolvotron_render', ['-s', '2048x2048', '-m', '2', join(folder, 'theirs.png')], {
      input: EVOLVOTRON_NOISE,
      stdio: 'pipe',
    }),
  )
  print(
    'eight octaves of colour noise',
    compared(
      milliseconds(() => png([lisp], 2048, folder), 3),
      theirs,
    ),
  )
}

const NO_TIME = 'skipped: it needs GNU time'
const hasTime = (): boolean => spawnSync(program('time'), ['--version']).status === 0

/** Seconds, and the peak resident memory of the largest process. */
function usageOf(...command: string[]): { wall: number; cpu: number; megabytes: number } {
  const log = join(scratchFolder(), 'usage')
  execFileSync(program('time'), ['-o', log, '-f', '%e %U %S %M', ...command], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  const [wall, user, system, kilobytes] = readFileSync(log, 'utf8').split(' ').map(Number)
  return { wall, cpu: user + system, megabytes: kilobytes / 1024 }
}

const founderOf = (species: string): string =>
  cultivar('new', '--species', species, '--count=1', '--seed=3', '--out', scratchFolder()).trim()

function printed(file: string, size: string, ...options: string[]): ReturnType<typeof usageOf> {
  const out = scratchFolder()
  const usage = usageOf(
    'node',
    join(root, 'bin/cultivar.js'),
    'export',
    file,
    '--format=png',
    `--size=${size}`,
    ...options,
    '--out',
    out,
  )
  rmSync(out, { recursive: true })
  return usage
}

/** Peak memory at 16,000² and 30,000², and whether time is linear in pixels. */
export function largePrints(): void {
  if (!hasTime()) return print('', NO_TIME)
  const picture = founderOf('cppn')
  for (const side of [4000, 8000, 16_000, 30_000]) {
    const { wall, cpu, megabytes } = printed(picture, `${side}`)
    const each = (seconds: number): string => ((1e9 * seconds) / side ** 2).toFixed(0)
    print(
      `a PNG of ${side}²`,
      `${megabytes.toFixed(0)} MB, ${wall.toFixed(1)} s; ${each(wall)} ns a pixel (${each(cpu)} of CPU), ${(cpu / wall).toFixed(2)} cores busy`,
    )
  }
}

/** A strip's memory depends on the width alone, so these stand for the squares, which take far longer. */
export function widePrints(): void {
  if (!hasTime()) return print('', NO_TIME)
  for (const species of ['cppn', 'biomorph', 'form']) {
    const file = founderOf(species)
    const peaks = [[], ['--format=tiff', '--depth=16', '--transparent']].map((options) =>
      printed(file, '30000x2000', ...options).megabytes.toFixed(0),
    )
    print(`${species} at 30,000 × 2,000: PNG, 16-bit TIFF`, `${peaks.join(' and ')} MB`)
  }
}

export function printCores(): void {
  if (!hasTime()) return print('', NO_TIME)
  for (const species of ['cppn', 'expression', 'biomorph']) {
    const { wall, cpu } = printed(founderOf(species), '8000')
    print(
      `${species} at 8,000²: wall over CPU time`,
      `${(wall / cpu).toFixed(2)} (${wall.toFixed(1)} s over ${cpu.toFixed(1)})`,
    )
  }
}

/** CPU time to encode the same pixels, against ImageMagick's quickest setting whose file is at most 5% larger. */
export async function encoding(): Promise<void> {
  if (!hasTime()) return print('', NO_TIME)
  const [folder, side, rows] = [scratchFolder(), 4000, 25]
  const [raw, theirs] = [join(folder, 'raw.ppm'), join(folder, 'theirs.png')]
  for (const species of ['cppn', 'expression']) {
    const file = founderOf(species)
    const phenotype = develop((await openFile(file)).pieces[0])
    const shot = { ...plainView({ width: side, height: side }), samples: 2, transparent: false }
    let seconds = 0
    for (let top = 0; top < side; top += rows) {
      const patch = { left: 0, top, width: side, height: rows }
      const [exposure, before] = [expose(phenotype, shot, patch), process.cpuUsage()]
      compressBand(exposure, patch, { depth: 8, channels: 3, dither: false })
      seconds += sum(Object.values(process.cpuUsage(before))) / 1e6
    }
    const ours = cultivar('export', file, '--format=png', `--size=${side}`, '--out', folder).trim()
    execFileSync(program('convert'), [ours, raw])
    const reading = usageOf(program('convert'), raw, 'null:').cpu
    // Tens are zlib's level; 5 chooses each row's filter.
    const tries = [15, 25, 35, 45, 55, 75].map((quality) => ({
      quality,
      cpu: usageOf(program('convert'), raw, '-quality', `${quality}`, theirs).cpu - reading,
      share: statSync(theirs).size / statSync(ours).size,
    }))
    const like = tries.filter(({ share }) => share <= 1.05).sort((a, b) => a.cpu - b.cpu)[0] ?? tries.at(-1)!
    for (const [name, { quality, cpu, share }] of [
      ['a like size', like],
      ['its default', tries.at(-1)!],
    ] as const)
      print(
        `${species} at 4,000², against ${name}`,
        `${compared(1000 * seconds, 1000 * cpu)}; at -quality ${quality} its file is ${share.toFixed(2)} of ours`,
      )
  }
}
