// Files that are dropped, chosen or named at launch, and where each goes.
import { critics } from './critics.svelte.ts'
import { bridge } from './engine.ts'
import { session } from './session.svelte.ts'

const isForCritics = (path: string): boolean => critics.isOpen || /\.(critic|csv|tsv)$/i.test(path)

export function openFiles(paths: string[], folders: string[] = []): Promise<unknown> {
  const { lessons = [], works = [] } = Object.groupBy(paths, (path) =>
    folders.includes(path) || isForCritics(path) ? 'lessons' : 'works',
  )
  void critics.add(lessons)
  return session.open(works)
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
