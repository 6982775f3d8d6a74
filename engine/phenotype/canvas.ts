import { createRequire } from 'node:module'
import type * as Skia from '@napi-rs/canvas'

/** Skia is large, and most work never needs it, so it loads on first use. */
export const skia = (): typeof Skia => createRequire(import.meta.url)('@napi-rs/canvas')
