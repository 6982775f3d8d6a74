// The camera's worker: frames come in, and only a few numbers go out.
// electron/security.ts knows this file by its name.
import { loadDetector } from './camera-detector.ts'
import { checksumOf, contrastOf, greyOf, hasShifted, resize, type Grey } from './camera-pixels.ts'
import type { Face } from './tracker.ts'

export interface Sight {
  faces: Face[]
  contrast: number
  checksum: number
  /** Milliseconds. */
  took: number
}

/** Sets both the time a frame takes and the smallest face found. */
const PIXELS = 640 * 360
/** A slow sway shows only against a frame from a second or two ago. */
const FRAMES_HELD = 6

const loading = loadDetector()
// No canvas, and no new buffers: a worker collects its garbage so seldom that they pile up by the gigabyte.
let full = new ImageData(1, 1)
let image = full
let earlier: Grey[] = []

async function readIntoImage(frame: VideoFrame): Promise<void> {
  const { width, height } = frame.visibleRect!
  if (width !== full.width || height !== full.height) {
    const scale = Math.sqrt(PIXELS / (width * height))
    full = new ImageData(width, height)
    image = new ImageData(Math.round(width * scale), Math.round(height * scale))
    earlier = []
  }
  await frame.copyTo(full.data, { format: 'RGBA' })
  frame.close()
  resize(full, image)
}

async function examine(frame: VideoFrame): Promise<Sight> {
  const detect = await loading
  const start = performance.now()
  await readIntoImage(frame)
  const spare = earlier.length > FRAMES_HELD ? earlier.shift() : undefined
  const grey = greyOf(image, spare?.levels)
  const against = earlier.filter((_, at) => at === 0 || at === earlier.length - 1)
  const faces = detect(image).map((box) => ({
    x: box.x / image.width,
    y: box.y / image.height,
    size: box.size / image.width,
    moved: against.some((before) => hasShifted(box, grey, before)),
  }))
  earlier.push(grey)
  return { faces, contrast: contrastOf(grey), checksum: checksumOf(grey), took: performance.now() - start }
}

onmessage = ({ data }: MessageEvent<VideoFrame>) =>
  examine(data).then(
    (sight) => postMessage(sight),
    (error) => {
      data.close()
      reportError(error)
    },
  )
