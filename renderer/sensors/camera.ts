// Counts the people facing a camera, for months on end. Frames go to one worker and nowhere else.
import { CameraExaminer } from './camera-examiner.ts'
import { CameraFeed } from './camera-feed.ts'
import { causeOf, FAULTS, PictureWatch } from './camera-faults.ts'
import { Tracker, type Viewer } from './tracker.ts'

export { cameraNames } from './camera-feed.ts'
export type { Viewer }

export interface CameraListener {
  /** After every examined frame, even with nobody there. */
  onviewers(viewers: Viewer[]): void
  /** In words for staff, and again while it lasts, for an engine that has restarted. The next `onviewers` means that it has recovered. */
  onfault(cause: string): void
  /** For the live calibration view. */
  onstream?(stream: MediaStream | undefined): void
}

const RETRY_MS = 3000
const SHORTEST_TURN_MS = 250
/** Any slower, and the tracker would lose people between frames. */
const LONGEST_TURN_MS = 1000
const SHARE_OF_CORE = 1 / 3

let lastId = 0

/** `device` is one of `cameraNames`, or undefined for the default. Aborting releases everything. */
export function watchCamera(device: string | undefined, listener: CameraListener, signal: AbortSignal): void {
  // These outlast a reconnection, so that posters stay known and a frozen picture does not seem new.
  const tracker = new Tracker(() => ++lastId)
  const picture = new PictureWatch()
  const examiner = new CameraExaminer()
  let feed: CameraFeed | undefined
  let isFaulty = false

  /** A listener's own mistake must not pass for a fault of the camera. */
  function tell(news: () => void): void {
    try {
      if (!signal.aborted) news()
    } catch (error) {
      reportError(error)
    }
  }

  function complain(cause: string): void {
    tell(() => listener.onfault(cause))
    isFaulty = true
  }

  async function watch(feed: CameraFeed): Promise<void> {
    for (let due = 0; !signal.aborted;) {
      const frame = await feed.frameAfter(due)
      const start = performance.now()
      const sight = await examiner.examine(frame)
      due = start + Math.min(Math.max(sight.took / SHARE_OF_CORE, SHORTEST_TURN_MS), LONGEST_TURN_MS)

      const state = picture.judge(sight, start / 1000)
      if (state === 'frozen') throw new Error(FAULTS.frozen)
      if (state === 'covered') complain(FAULTS.covered)
      else if (state === 'good' || !isFaulty) {
        isFaulty = false
        const viewers = tracker.update(sight.faces, start / 1000)
        tell(() => listener.onviewers(viewers))
      }
    }
  }

  function release(): void {
    examiner.close()
    feed?.close()
    if (feed) listener.onstream?.(undefined)
    feed = undefined
  }

  async function persist(): Promise<void> {
    while (!signal.aborted) {
      try {
        const opened = await CameraFeed.open(device)
        if (signal.aborted) return opened.close()
        feed = opened
        tell(() => listener.onstream?.(opened.stream))
        await watch(opened)
      } catch (error) {
        complain(causeOf(error))
      }
      tell(release)
      await new Promise((done) => setTimeout(done, RETRY_MS))
    }
  }

  signal.addEventListener('abort', release, { once: true })
  void persist()
}
