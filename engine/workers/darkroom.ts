// Photographs, decoded once into memory that every thread can read.
import { LRUCache } from 'lru-cache'
import type { Raster } from '../field/math/photo.ts'
import { decodePhoto } from '../formats/photo.ts'
import type { Photos } from './subjects.ts'

/** Genomes refer to a photograph as `{ "photo": id }`, whatever their species. */
export function photoIdsIn(json: string): string[] {
  return [...new Set(Array.from(json.matchAll(/"photo":"(\w+)"/g), ([, id]) => id))]
}

/** Every thread copies what it draws from, so only exports get a photograph at its full size. */
const SCREEN_SIDE = 1400

/** `detail` is how many pixels span the picture's shorter side. A far larger photograph would alias. */
export const sideFor = (detail: number): number => 2 ** Math.ceil(Math.log2(Math.max(detail * 1.5, 128)))

export class Darkroom {
  /** Those that came in files and are in no library. */
  private readonly loose = new Map<string, Uint8Array>()
  private readonly decoded = new LRUCache<string, Promise<Raster>>({ maxSize: 3 * SCREEN_SIDE ** 2, max: 64 })
  private readonly stored: (id: string) => Uint8Array | undefined

  constructor(stored: (id: string) => Uint8Array | undefined = () => undefined) {
    this.stored = stored
  }

  lend(photos: ReadonlyMap<string, Uint8Array>): void {
    for (const [id, bytes] of photos) this.loose.set(id, bytes)
  }

  bytesOf(id: string): Uint8Array {
    const bytes = this.loose.get(id) ?? this.stored(id)
    if (!bytes) throw new Error(`it uses a photograph (${id}) that is not here`)
    return bytes
  }

  async rasters(ids: readonly string[], detail: number, most = SCREEN_SIDE): Promise<Photos> {
    const side = Math.min(sideFor(detail), most)
    const photos: Photos = {}
    for (const id of ids) {
      const key = `${id} ${side}`
      const raster = this.decoded.get(key) ?? decodePhoto(this.bytesOf(id), side)
      this.decoded.set(key, raster, { size: side * side })
      photos[id] = await raster
    }
    return photos
  }
}
