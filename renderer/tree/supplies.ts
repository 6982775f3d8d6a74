// Fetches what the tree has in view, and remembers a bounded amount of it.
import { LRUCache } from 'lru-cache'
import { MOST_COLUMNS, type Column } from '../../engine/api/lineage.ts'
import { ask } from '../engine.ts'
import { report } from '../notices.svelte.ts'
import { thumbnailOf } from '../presenters/thumbnail.ts'
import { keyOf, type Scene, type Spot } from './scene.ts'

const SIDES = [56, 112, 224, 448]
const MOST_PIXELS = 16e6

export class Supplies {
  readonly columns = new LRUCache<string, Column>({ max: 3000 })
  private readonly pictures = new LRUCache<number, ImageBitmap>({
    maxSize: MOST_PIXELS,
    sizeCalculation: ({ width }) => width ** 2,
    dispose: (picture) => picture.close(),
  })
  private readonly drawing = new Map<number, AbortController>()
  private readonly failed = new Set<number>()
  private isReading = false
  private readonly onarrival: () => void

  constructor(onarrival: () => void) {
    this.onarrival = onarrival
  }

  pictureOf = ({ work }: Spot): ImageBitmap | undefined => this.pictures.get(work.work)

  private async read(scene: Scene): Promise<void> {
    const places = scene.grids.flatMap(({ place, column }) => (column ? [] : place)).slice(0, MOST_COLUMNS)
    if (this.isReading || places.length === 0) return
    this.isReading = true
    const found = await ask('columns', { places })
    places.forEach((place, at) => this.columns.set(keyOf(place), found[at]))
    this.isReading = false
    this.onarrival()
  }

  private async draw(work: number, side: number): Promise<void> {
    const stop = new AbortController()
    this.drawing.set(work, stop)
    try {
      this.pictures.set(work, await thumbnailOf({ work }, { width: side, height: side }, stop.signal))
    } catch (error) {
      if (!stop.signal.aborted) this.failed.add(work)
      report(error)
    }
    if (this.drawing.get(work) === stop) this.drawing.delete(work)
    this.onarrival()
  }

  /** Asks for what a scene lacks, and gives up what has left it. Says whether the scene is complete. */
  provide(scene: Scene): boolean {
    this.read(scene).catch(report)
    const wanted = new Set(scene.spots.map(({ work }) => work.work))
    this.abandon((work) => !wanted.has(work))
    for (const {
      work: { work },
      side,
    } of scene.spots.toSorted((a, b) => b.side - a.side)) {
      const needed = SIDES.find((each) => each >= side * devicePixelRatio) ?? SIDES.at(-1)!
      const isSettled = this.drawing.has(work) || this.failed.has(work)
      if (!isSettled && (this.pictures.get(work)?.width ?? 0) < needed) void this.draw(work, needed)
    }
    return this.drawing.size === 0 && scene.grids.every(({ column }) => column)
  }

  abandon(isUnwanted = (_: number): boolean => true): void {
    for (const [work, stop] of this.drawing) {
      if (!isUnwanted(work)) continue
      stop.abort()
      this.drawing.delete(work)
    }
  }
}
