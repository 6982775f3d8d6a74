// What the sensors of the show that is being set up are sensing.
import type { Readings } from '../../engine/api/gallery.ts'
import type { ShowPlan } from '../../engine/api/show.ts'
import { ask } from '../engine.ts'
import { reportTo } from '../notices.svelte.ts'
import { poll } from '../polling.ts'
import type { Viewer } from '../sensors/camera.ts'
import { senseCamera, senseKeys } from '../sensors/senses.ts'

const POLL_MS = 150

/** Make one in a component. It listens for as long as that lasts. */
export class Calibration {
  readings = $state.raw<Readings>({ panels: [], zones: [], strays: [] })
  fault = $state<string>()
  stream = $state.raw<MediaStream>()
  viewers = $state.raw<Viewer[]>([])

  constructor(plan: () => ShowPlan) {
    const read = async (signal: AbortSignal): Promise<void> => {
      const { displays, sensors } = $state.snapshot(plan())
      this.readings = await ask('calibrate', { plan: { displays, sensors } }, signal)
      this.fault = undefined
    }
    const { keys, camera } = $derived(plan().sensors)
    const [hasKeys, hasCamera, device] = $derived([!!keys, !!camera, camera?.device])
    const showing = {
      onviewers: (viewers: Viewer[]) => (this.viewers = viewers),
      onstream: (stream?: MediaStream) => (this.stream = stream),
    }
    $effect(() => poll(read, POLL_MS, (error) => reportTo((cause) => (this.fault = cause), error)))
    $effect(() => (hasKeys ? senseKeys() : undefined))
    $effect(() => (hasCamera ? senseCamera(device, () => camera?.zones ?? [], showing) : undefined))
  }
}
