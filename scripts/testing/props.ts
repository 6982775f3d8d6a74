// The things that the manual's commands take for granted: a library with some work in it, and files of each kind.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname } from 'node:path'
import { fileWith, midiFile, networkXml, photograph, waltz } from '../../engine/testing/files.ts'
import { swatches } from '../../engine/testing/swatches.ts'
import { exporter } from '../../engine/exports/testing/exporter.ts'

type Engine = ReturnType<typeof exporter>

const SHOW = JSON.stringify({ species: 'cppn', animated: false, population: 6 })

/** A child, so that it has a lineage: a moving picture, unless its name says that it is music. */
async function bred({ ask }: Engine, name: string): Promise<number> {
  const species = /tune|music/.test(name) ? 'music' : 'cppn'
  const { project, tiles } = await ask('newProject', { species, settings: { tiles: 4, animated: true } })
  const grid = await ask('deal', { project: project.id, picks: [tiles[0].work], how: 'breed' })
  return grid.tiles.find(({ isParent }) => !isParent)!.work
}

const MAKERS: Record<string, (path: string, engine: Engine) => unknown> = {
  '.cultivar': async (path, engine) =>
    engine.fromLibrary(await bred(engine, basename(path)), { format: 'cultivar' }, path),
  '.critic': (out, { ask }) => ask('teachFile', { path: swatches(6, 1).table, out }),
  '.cultivarshow': (out, { ask }) => ask('packShow', { path: fileWith('other.json', SHOW), out }),
  '.json': (path) => writeFileSync(path, SHOW),
  '.mid': (path) => writeFileSync(path, midiFile([waltz])),
  '.xml': (path) => writeFileSync(path, networkXml),
  '.jpg': (path) => writeFileSync(path, photograph('jpeg')),
  '.png': (path) => writeFileSync(path, photograph('png')),
  '.csv'(path) {
    const rows = swatches(6, 1).all.map((swatch) => `${swatch.path},${swatch.redness}`)
    writeFileSync(path, ['file,rating', ...rows].join('\n'))
  },
}

/** Makes each file by its extension, with one to match a pattern. */
export async function supply(library: string, paths: string[]): Promise<void> {
  const isNew = !existsSync(library)
  if (!isNew && paths.length === 0) return
  const engine = exporter(library)
  try {
    if (isNew) await engine.founders('cppn')
    for (const path of paths) {
      mkdirSync(dirname(path), { recursive: true })
      await MAKERS[extname(path)]?.(path.replace('*', 'one'), engine)
    }
  } finally {
    await engine.close()
  }
}
