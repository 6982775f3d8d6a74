// Every command for every species, on a usual job and on one ten times as large.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { peekAt } from '../engine/library/connection.ts'
import { allSpecies } from '../engine/species/index.ts'
import { fillLibrary } from '../engine/testing/deep-library.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { cultivar, milliseconds, print } from './report.ts'

const SCALES = [1, 10]

const secondsFor = (args: string[]): string => (milliseconds(() => cultivar(...args)) / 1000).toFixed(1)

/** In order, since later ones use what earlier ones wrote. */
function jobsFor({ id, kind }: (typeof allSpecies)[number], scale: number): Record<string, string[] | false> {
  const folder = scratchFolder()
  const at = (name: string): string => join(folder, name)
  const count = 12 * scale
  const works = Array.from({ length: count }, (_, work) =>
    at(`${id}-${`${work + 1}`.padStart(`${count}`.length, '0')}.cultivar`),
  )
  const [first, library] = [works[0], `--library=${at('library.db')}`]
  writeFileSync(
    at('ratings.csv'),
    ['file,rating', ...works.map((work, row) => `${work},${row % 5}`)].join('\n'),
  )
  writeFileSync(at('show.json'), JSON.stringify({ species: id }))
  const exported = (format: string, ...rest: string[]): string[] => [
    'export',
    '--format',
    format,
    '--out',
    at('exports'),
    ...rest,
  ]
  const size = `--size=${Math.round(1000 * Math.sqrt(2 * scale))}`
  const moving =
    kind === 'field'
      ? cultivar('new', '--species', id, '--count=1', '--seed=5', '--animated', '--out', at('moving')).trim()
      : first
  const several = works.slice(0, scale)
  return {
    'new: 12 works': ['new', '--species', id, `--count=${count}`, '--seed=5', '--out', folder],
    'breed: 12 works': ['breed', first, `--count=${count}`, '--seed=5', '--out', at('children')],
    'png: 2 megapixels': exported('png', first, size),
    'tiff: 2 megapixels': exported('tiff', first, size, '--depth=16'),
    'jpg: 2 megapixels': exported('jpg', first, size),
    'mp4: 10 frames of 640×360':
      kind !== 'drawing' &&
      exported(
        'mp4',
        moving,
        '--size=640x360',
        '--fps=10',
        `--seconds=${scale}`,
        `--frames=0-${10 * scale - 1}`,
      ),
    'pdf: a sheet of 12': exported('pdf', ...works, '--sheet'),
    'glsl, svg, glb or mid: 12 works': exported(
      { field: 'glsl', drawing: 'svg', mesh: 'glb', score: 'mid' }[kind],
      ...works,
    ),
    'stl or wav: 1 work':
      (kind === 'mesh' || kind === 'score') && exported(kind === 'mesh' ? 'stl' : 'wav', ...several),
    'critic teach: 12 ratings': ['critic', 'teach', at('ratings.csv'), '--seed=5', '--out', at('a.critic')],
    'critic score: 12 works': ['critic', 'score', at('a.critic'), ...works],
    'evolve: 3 generations of 24': [
      'evolve',
      '--species',
      id,
      '--judge=novelty',
      '--population=24',
      `--generations=${3 * scale}`,
      '--seed=5',
      library,
    ],
    'rehearse: 1 day': [
      'rehearse',
      at('show.json'),
      `--days=${scale}`,
      '--seed=5',
      library,
      '--out',
      at('rehearsal'),
    ],
  }
}

export function commands(): void {
  print('--version', `${milliseconds(() => cultivar('--version'), 5).toFixed(0)} ms`)
  print('in seconds, usual / ten times that', allSpecies.map(({ id }) => id).join(', '))
  const columns = allSpecies.map((species) => SCALES.map((scale) => jobsFor(species, scale)))
  for (const name of Object.keys(columns[0][0]))
    print(
      name,
      columns
        .map((jobs) =>
          jobs[0][name] ? jobs.map((job) => secondsFor(job[name] as string[])).join(' / ') : '-',
        )
        .join(', '),
    )
}

/** These only copy and read rows, so one species stands for all. */
export async function libraryCommands(): Promise<void> {
  const rig = new Rig()
  const stock = (await rig.breed('expression', 5, { count: 48 })).map(({ genome }) => genome)
  await rig.close()
  const columns = SCALES.map((scale) => {
    const folder = scratchFolder()
    const [library, show, copy, bundle] = ['a.db', 'show.json', 'copy.db', 'a.cultivarshow'].map((name) =>
      join(folder, name),
    )
    fillLibrary(library, 'expression', stock, [875 * scale])
    const newest = peekAt(library, (db) => db.prepare('SELECT uid FROM works ORDER BY id DESC').pluck().get())
    writeFileSync(show, JSON.stringify({ founders: [newest] }))
    const jobs = {
      'library check': ['library', 'check'],
      'library backup': ['library', 'backup', '--out', copy],
      'library restore': ['library', 'restore', copy],
      'show pin': ['show', 'pin', show, '2468'],
      'show pack': ['show', 'pack', show, '--out', bundle],
      'show merge': ['show', 'merge', bundle],
    }
    return Object.entries(jobs).map(([name, args]) => [name, secondsFor([...args, '--library', library])])
  })
  print('in seconds', '10,000 works / 100,000')
  columns[0].forEach(([name], row) => print(name, columns.map((column) => column[row][1]).join(' / ')))
}
