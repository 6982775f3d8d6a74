// The sensors that live in a window: keys, the pointer and the camera. Each tells the engine who is in its zones.
import type { Request } from '../../engine/api.ts'
import type { Sensors } from '../../engine/api/show.ts'
import { ask } from '../engine.ts'
import type { CameraListener, Viewer } from './camera.ts'

/** Someone who has not touched or moved for this long has gone. */
const IDLE_MS = 5000

// A reading that is lost with the engine is overtaken by the next.
const tell = (reading: Request<'sense'>): void => void ask('sense', reading).catch(() => {})

/** A key that is held down is someone standing on its mat. */
export function senseKeys(): () => void {
  const stop = new AbortController()
  const held = new Map<string, string>()
  function release(code: string): void {
    if (held.has(code)) tell({ sensor: 'keys', zones: { [held.get(code)!]: 0 } })
    held.delete(code)
  }
  function press({ code, key, target }: KeyboardEvent): void {
    if (held.has(code) || (target as Element).closest('input, select, dialog')) return
    held.set(code, key === ' ' ? 'Space' : key)
    tell({ sensor: 'keys', zones: { [held.get(code)!]: 1 } })
  }
  const releaseAll = (): void => [...held.keys()].forEach(release)
  addEventListener('keydown', press, stop)
  addEventListener('keyup', ({ code }) => release(code), stop)
  addEventListener('blur', releaseAll, stop)
  return () => {
    releaseAll()
    stop.abort()
  }
}

/** Attach it to a panel. */
export const sensePointer =
  (panel: number) =>
  (element: HTMLElement): (() => void) => {
    const stop = new AbortController()
    let idle: number | undefined
    let last = ''
    function leave(): void {
      if (idle) tell({ sensor: 'pointer', zones: { [panel]: 0 } })
      idle = void clearTimeout(idle)
    }
    function stir({ type, screenX, screenY }: PointerEvent): void {
      // A picture that changes under a resting pointer can look like a move.
      if (type === 'pointermove' && last === (last = `${screenX} ${screenY}`)) return
      if (!idle) tell({ sensor: 'pointer', zones: { [panel]: 1 } })
      clearTimeout(idle)
      idle = window.setTimeout(leave, IDLE_MS)
    }
    element.addEventListener('pointermove', stir, stop)
    element.addEventListener('pointerdown', stir, stop)
    element.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && leave(), stop)
    return () => {
      leave()
      stop.abort()
    }
  }

type Camera = NonNullable<Sensors['camera']>

/** The zones are asked for with each frame, so that they can be redrawn while it runs. */
export function senseCamera(
  device: string | undefined,
  zones: () => Camera['zones'],
  also: Partial<CameraListener> = {},
): () => void {
  const stop = new AbortController()
  const listener: CameraListener = {
    ...also,
    onfault: (fault) => tell({ sensor: 'camera', zones: {}, fault }),
    onviewers(viewers) {
      const zoneOf = ({ x, y }: Viewer): number =>
        zones().findIndex(
          ({ area: [left, top, width, height] }) =>
            x >= left && x <= left + width && y >= top && y <= top + height,
        )
      const people = zones().map((_, at) => [
        at + 1,
        viewers.filter((viewer) => zoneOf(viewer) === at).map(({ id }) => id),
      ])
      tell({ sensor: 'camera', zones: Object.fromEntries(people) })
      also.onviewers?.(viewers)
    },
  }
  void import('./camera.ts').then(
    ({ watchCamera }) => stop.signal.aborted || watchCamera(device, listener, stop.signal),
  )
  return () => stop.abort()
}
