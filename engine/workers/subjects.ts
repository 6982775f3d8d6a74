// What the jobs of one thread share: the works that it has lately grown, and their photographs.
import { LRUCache } from 'lru-cache'
import { packTexels, type Raster } from '../field/math/photo.ts'
import type { Candidate } from '../judges/panel.ts'
import { draw, photosOf } from '../phenotype/draw.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import type { Band, Image, Phenotype, Shown, View } from '../phenotype/types.ts'
import { plainView, sizeWithShortSide } from '../phenotype/view.ts'
import { develop } from '../species/specimen.ts'

/** Decoded photographs by id, in shared memory, at a size that suits the job. */
export type Photos = Record<string, Raster>

export interface Subject {
  /** A specimen as JSON, which crosses threads faster than an object and serves as a cache key. */
  specimen: string
  photos: Photos
}

export const phenotypes = new LRUCache<string, Phenotype>({
  maxSize: 48,
  // A mesh takes megabytes.
  sizeCalculation: ({ kind }) => (kind === 'mesh' ? 12 : 1),
  memoMethod: (text) => develop(JSON.parse(text)),
})

let packed: { key: string; texels: Int32Array } | undefined

export function texelsFor(phenotype: Phenotype, photos: Photos): Int32Array | undefined {
  const ids = photosOf(phenotype)
  if (ids.length === 0) return undefined
  const key = ids.map((id) => `${id} ${photos[id].width}`).join()
  if (packed?.key !== key) packed = { key, texels: packTexels(ids.map((id) => photos[id])) }
  return packed.texels
}

export function drawBand({ specimen, photos, view, band }: Subject & { view: View; band: Band }): Image {
  const phenotype = phenotypes.memo(specimen)
  return draw(phenotype, view, texelsFor(phenotype, photos), band)
}

export const shownOf = ({
  positions,
  indices,
  normals,
  colours,
  material,
  bounds,
  shadow,
}: Shown): Shown => ({
  positions,
  indices,
  normals,
  colours,
  material,
  bounds,
  shadow,
})

/** Draws a work at most once at each size. Above a preview's size it is smoothed, as a picture from a file is. */
export function candidateOf(
  phenotype: Phenotype,
  photos: Photos,
  aspect: number,
  preview?: Image,
): Candidate {
  const drawn = new Map([[PREVIEW_SIDE, preview]])
  function picture(side: number): Image {
    const view = plainView(sizeWithShortSide(side, aspect), side > PREVIEW_SIDE ? 2 : 1)
    drawn.set(side, drawn.get(side) ?? draw(phenotype, view, texelsFor(phenotype, photos)))
    return drawn.get(side)!
  }
  return { phenotype, picture }
}
