import type { Size } from '../../engine/api.ts'
import { LARGEST_THUMBNAIL, type Subject } from '../../engine/api/collection.ts'
import { ask } from '../engine.ts'
import { inDevicePixels } from '../layout.ts'

export async function thumbnailOf(of: Subject, size: Size, signal: AbortSignal): Promise<ImageBitmap> {
  const fitted = inDevicePixels(size, Math.min(1, LARGEST_THUMBNAIL / Math.max(size.width, size.height)))
  const bytes = await ask('thumbnail', { of, size: fitted }, signal)
  return createImageBitmap(new Blob([bytes as BlobPart]))
}
