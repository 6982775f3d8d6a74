// What the engine can ask of the hidden page, which does what only Chromium can.
import type { Score } from '../phenotype/score/types.ts'
import type { Framing, Patch, Shown, Size } from '../phenotype/types.ts'

export interface Reel extends Size {
  /** Names it in later tasks. */
  reel: string
  format: 'mp4' | 'webm'
  fps: number
  frames: number
  hasSound: boolean
  title: string
  artist?: string
}

/** What has been encoded since the last task, each part with its place in the file. */
export type Footage = { position: number; data: Uint8Array }[]

export interface Tasks {
  /** The left and right of one pass through a score and its tail, before the limiter. */
  sound(score: Score): Promise<Float32Array[]>
  /** The RGBA bytes of part of a form under the window's lights, with no smoothing. */
  light(order: {
    shown: Shown
    view: Size & { framing: Framing }
    patch: Patch
    transparent: boolean
  }): Promise<Uint8Array>
  beginFilm(reel: Reel): Promise<void>
  /** The picture is I420, and the sound is all of the left and then all of the right. */
  addFrame(order: { reel: string; picture: Uint8Array; sound?: Float32Array }): Promise<Footage>
  endFilm(order: { reel: string; isWhole: boolean }): Promise<Footage>
}

export interface Order {
  id: number
  task: keyof Tasks
  request: unknown
}

/** While a film is being made, the page must stay open between orders. */
export type Delivery = { id: number; isFilming?: boolean } & ({ result: unknown } | { error: string })

export const BACKSTAGE_PORT = 'backstage-port'
