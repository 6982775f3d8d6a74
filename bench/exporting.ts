// Whole commands against their peers.
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openFile } from '../engine/formats/open.ts'
import { allSpecies } from '../engine/species/index.ts'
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

/** Time should grow with the job and no faster. */
export function scaling(): void {
  const folder = scratchFolder()
  print('--version', `${milliseconds(() => cultivar('--version'), 5).toFixed(0)} ms`)
  for (const species of allSpecies.map(({ id }) => id)) {
    const create = (count: number): number =>
      milliseconds(() =>
        cultivar(
          'new',
          '--species',
          species,
          `--count=${count}`,
          '--seed=3',
          '--out',
          join(folder, `${count}`),
        ),
      )
    print(
      `new ${species}: 12, 120 and 1,200 works`,
      `${[12, 120, 1200].map((count) => create(count).toFixed(0)).join(', ')} ms`,
    )
    const file = join(folder, `12/${species}-01.cultivar`)
    const times = [1024, 3238, 10240].map((side) => milliseconds(() => png([file], side, folder)).toFixed(0))
    print(`export ${species}: 1, 10 and 100 megapixels`, `${times.join(', ')} ms`)
  }
}
