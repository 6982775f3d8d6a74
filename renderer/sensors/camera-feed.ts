// Opens a camera and reads its frames.
import { FAULTS, within } from './camera-faults.ts'

/** Chromium's own. Unlike a video element, it does not depend on the page being drawn. */
declare const MediaStreamTrackProcessor: new (options: {
  track: MediaStreamTrack
  maxBufferSize: number
}) => { readable: ReadableStream<VideoFrame> }

const OPENING_SECONDS = 20
const SILENT_SECONDS = 8
// Many webcams crop their sides in smaller modes.
const WISHES = { width: 1280, height: 720, frameRate: 15 }

async function cameras(): Promise<MediaDeviceInfo[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput')
}

/** Turns no camera on. */
export async function cameraNames(): Promise<string[]> {
  return [...new Set((await cameras()).map(({ label }) => label))].filter(Boolean)
}

async function streamFrom(device: string | undefined): Promise<MediaStream> {
  if (device === undefined) return navigator.mediaDevices.getUserMedia({ video: WISHES })
  // An id can change when the camera is plugged in again; its label does not.
  const camera = (await cameras()).find(({ label }) => label === device)
  if (!camera) throw new Error(FAULTS.missing)
  return navigator.mediaDevices.getUserMedia({ video: { ...WISHES, deviceId: { exact: camera.deviceId } } })
}

const stop = (stream: MediaStream): void => stream.getTracks().forEach((track) => track.stop())

export class CameraFeed {
  readonly stream: MediaStream
  private readonly frames: ReadableStreamDefaultReader<VideoFrame>

  private constructor(stream: MediaStream) {
    this.stream = stream
    const [track] = stream.getVideoTracks()
    this.frames = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 }).readable.getReader()
  }

  static async open(device: string | undefined): Promise<CameraFeed> {
    const opening = streamFrom(device)
    try {
      return new CameraFeed(await within(OPENING_SECONDS, FAULTS.busy, opening))
    } catch (error) {
      // It may yet open, with nobody left to close it.
      opening.then(stop, () => {})
      throw error
    }
  }

  /** The first frame to come once `performance.now()` has reached `due`. The caller closes it. */
  async frameAfter(due: number): Promise<VideoFrame> {
    for (;;) {
      const { value: frame } = await within(SILENT_SECONDS, FAULTS.frozen, this.frames.read())
      if (!frame) throw new Error(FAULTS.unplugged)
      if (performance.now() >= due) return frame
      frame.close()
    }
  }

  close(): void {
    this.frames.cancel().catch(() => {})
    stop(this.stream)
  }
}
