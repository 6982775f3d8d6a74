// Makes an export's files, a few at a time, and puts them on disk.
import { concerning } from '../failure.ts'
import { save, type Bytes, type Saving } from '../formats/save.ts'
import { inOrder } from './in-order.ts'
import type { Progress } from './press.ts'

export interface ExportFile {
  /** What to add to the export's name. */
  suffix: string
  make(progress: Progress): Bytes | Promise<Bytes>
}

/** Beginning the next files while the threads finish this one keeps them all busy. */
const FILES_AT_ONCE = 3

interface Destination extends Saving {
  pathOf(suffix: string): string
  replaces(path: string): boolean
  progress?: Progress
}

/** Gives each file's path, in order, once it is in its place. */
export function writeFiles(files: ExportFile[], destination: Destination): AsyncGenerator<string> {
  let sum = 0
  return inOrder(files, FILES_AT_ONCE, async ({ suffix, make }) => {
    const path = destination.pathOf(suffix)
    let own = 0
    function progress(share: number): void {
      sum += share - own
      own = share
      destination.progress?.(sum / files.length)
    }
    const bytes = await make(progress)
    const saved = await concerning(path, () =>
      save(path, bytes, () => destination.replaces(path), destination),
    )
    progress(1)
    return saved
  })
}
