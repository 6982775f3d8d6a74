import { innerHeight, innerWidth } from 'svelte/reactivity/window'

/** A show's screens are seen from a distance, so the staff's controls keep their share of a larger one. */
export const magnification = (): number =>
  Math.max(1, Math.min(innerWidth.current!, innerHeight.current!) / 1080)
