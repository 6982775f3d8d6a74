// Files that are dropped, chosen or named at launch, and where each goes.
import { PROJECT_FILE } from '../engine/api/collection.ts'
import { BUNDLE } from '../engine/api/show.ts'
import { critics } from './critics.svelte.ts'
import { bridge } from './engine.ts'
import { report } from './notices.svelte.ts'
import { importProject, open } from './projects.ts'
import { setup } from './setup.svelte.ts'

function kindOf(path: string): 'shows' | 'bundles' | 'projects' | 'lessons' | 'works' {
  const extension = path.split('.').at(-1)!.toLowerCase()
  if (extension === 'json') return 'shows'
  if (extension === BUNDLE) return 'bundles'
  if (extension === PROJECT_FILE) return 'projects'
  return critics.isOpen || ['critic', 'csv', 'tsv'].includes(extension) ? 'lessons' : 'works'
}

export function openFiles(paths: string[], folders: string[] = []): Promise<unknown> {
  const {
    shows = [],
    bundles = [],
    projects = [],
    lessons = [],
    works = [],
  } = Object.groupBy(paths, (path) => (folders.includes(path) ? 'lessons' : kindOf(path)))
  void critics.add(lessons)
  for (const path of shows) void setup.open(path)
  for (const path of bundles) setup.merge(path).catch(report)
  for (const path of projects) void importProject(path)
  if (works.length + projects.length > 0) setup.isOpen = false
  return open(works)
}

export const chooseFiles = async (): Promise<unknown> => openFiles(await bridge.chooseFiles())

class Dropping {
  isOver = $state(false)
  /** A dialog that wants the file for itself. */
  taker = $state<(path: string) => void>()

  over = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    this.isOver = true
  }

  leave = (): void => {
    this.isOver = false
  }

  drop = (event: DragEvent): void => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
    if (items.length === 0) return
    event.preventDefault()
    this.leave()
    const pathOf = (item: DataTransferItem): string => bridge.pathOf(item.getAsFile()!)
    const folders = items.filter((item) => item.webkitGetAsEntry()?.isDirectory)
    if (this.taker) this.taker(pathOf(items[0]))
    else void openFiles(items.map(pathOf), folders.map(pathOf))
  }
}

export const dropping = new Dropping()
