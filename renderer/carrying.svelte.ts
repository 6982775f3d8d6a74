// Dragging a work: onto anything in the window that is marked `data-drop`, or out of the window as a file.
import { ask, bridge } from './engine.ts'
import { notices, report } from './notices.svelte.ts'

/** A press that travels farther than this, in pixels, is a drag. */
export const SLACK = 6
const ICON_SIDE = 96

interface Load {
  work: number
  canvas: HTMLCanvasElement
  /** Its file is made at once, and not only when it reaches the edge. */
  isLeaving?: boolean
  ondrop(target: number): unknown
}

function iconOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const height = Math.round((ICON_SIDE * canvas.height) / canvas.width)
  const icon = Object.assign(document.createElement('canvas'), { width: ICON_SIDE, height })
  icon.getContext('2d')!.drawImage(canvas, 0, 0, ICON_SIDE, height)
  return icon
}

class Carrying {
  ghost = $state.raw<{ work: number; icon: HTMLCanvasElement; x: number; y: number }>()
  /** The `data-drop` of whatever is under the pointer. */
  target = $state<number>()
  /** Whether the latest press became a drag, which makes its click no click. */
  hasMoved = false

  press(down: PointerEvent, load: Load): void {
    this.hasMoved = false
    if (down.button !== 0) return
    const [stop, source] = [new AbortController(), down.currentTarget as Element]
    let file: Promise<string> | undefined
    let isOutside = false
    const prepare = (): Promise<string> => (file ??= ask('exportToDrag', { work: load.work }, stop.signal))
    const end = (): void => {
      stop.abort()
      this.ghost = this.target = undefined
    }

    const move = ({ clientX: x, clientY: y, pointerId }: PointerEvent): void => {
      if (!this.hasMoved && Math.hypot(x - down.clientX, y - down.clientY) < 2 * SLACK) return
      if (!this.hasMoved) source.setPointerCapture(pointerId)
      this.hasMoved = true
      const { icon } = (this.ghost = { work: load.work, icon: this.ghost?.icon ?? iconOf(load.canvas), x, y })
      const under = document.elementFromPoint(x, y)
      this.target = Number(under?.closest<HTMLElement>('[data-drop]')?.dataset.drop) || undefined
      isOutside = !under
      if (!isOutside && (file || !load.isLeaving)) return
      prepare().then((path) => {
        if (!isOutside || stop.signal.aborted) return
        end()
        bridge.dragOut(path, icon.toDataURL())
      }, report)
    }

    const release = (): void => {
      const { target } = this
      end()
      if (isOutside)
        notices.show({ text: 'Its file was not ready yet. Hold it outside the window a moment longer' })
      else if (target) load.ondrop(target)
    }
    const { signal } = stop
    addEventListener('pointermove', move, { signal })
    addEventListener('pointerup', release, { signal })
    addEventListener('pointercancel', end, { signal })
    addEventListener(
      'keydown',
      (event) => event.key === 'Escape' && this.hasMoved && (event.stopPropagation(), end()),
      { signal, capture: true },
    )
  }
}

export const carrying = new Carrying()
