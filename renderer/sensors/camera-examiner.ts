// The page's end of the camera's worker, which starts with the first frame.
import { FAULTS, within } from './camera-faults.ts'
import type { Sight } from './camera-thread.ts'

const ANSWER_SECONDS = 20
/** About an hour and a half. WebAssembly's memory never shrinks, and its 32-bit tensor ids would run out. */
const FRAMES_A_WORKER = 20_000

export class CameraExaminer {
  private worker?: Worker
  private frames = 0

  /** Takes over the frame, and closes it. */
  async examine(frame: VideoFrame): Promise<Sight> {
    if (++this.frames % FRAMES_A_WORKER === 0) this.close()
    const worker = (this.worker ??= new Worker(new URL('./camera-thread.ts', import.meta.url), {
      type: 'module',
    }))
    const answer = new Promise<Sight>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Sight>) => resolve(data)
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault()
        console.warn('The face detector failed:', 'message' in event ? event.message : event.type)
        reject(new Error(FAULTS.model))
      }
    })
    worker.postMessage(frame, [frame])
    return within(ANSWER_SECONDS, FAULTS.model, answer)
  }

  close(): void {
    this.worker?.terminate()
    this.worker = undefined
  }
}
