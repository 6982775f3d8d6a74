// Keeps motion to three flashes a second, with the thresholds of WCAG 2.3.1.
import { toLinear } from '../field/math/colour.ts'
import { drawSpots } from '../field/wasm/sampler.ts'
import { draw, moves } from './draw.ts'
import type { Field, Framing, Mesh, Phenotype } from './types.ts'
import { WHOLE } from './types.ts'
import { plainView, sizeWithShortSide, windowOf } from './view.ts'

export const LOOP_SECONDS = 12
const LOOP_LENGTHS = [LOOP_SECONDS, 24, 48, 96]
const FRAMES_A_SECOND = 20
const SPOTS = 128
/** A quarter of a 10° field of view is about this much of a screen. */
const FLASHING_AREA = 0.025
const MOST_TRANSITIONS = 6

const linear = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255) as number)

/** Marks the frames at which one spot's signal has moved by `step` against its last move. */
function transitions(signal: Float32Array, step: number): Uint8Array {
  const marks = new Uint8Array(signal.length)
  let [direction, high, low] = [0, signal[0], signal[0]]
  // The first lap only settles the state, so that the join of the loop is treated like any other moment.
  for (let frame = 1; frame < 2 * signal.length; frame++) {
    const value = signal[frame % signal.length]
    high = Math.max(high, value)
    low = Math.min(low, value)
    const turn = direction >= 0 && value <= high - step ? -1 : direction <= 0 && value >= low + step ? 1 : 0
    if (turn === 0) continue
    if (frame >= signal.length) marks[frame - signal.length] = 1
    direction = turn
    high = low = value
  }
  return marks
}

export interface Watching {
  aspect: number
  framing?: Framing
  texels?: Int32Array
}

export function flashes(
  field: Field,
  seconds: number,
  { aspect, framing = WHOLE, texels }: Watching,
): boolean {
  const frames = seconds * FRAMES_A_SECOND
  const size = sizeWithShortSide(1000, aspect)
  const corners = Float32Array.from({ length: SPOTS * 2 }, (_, at) => {
    const spot = at >> 1
    return at % 2 ? ((spot + 0.5) / SPOTS) * size.height : ((spot * 0.618034 + 0.3) % 1) * size.width
  })
  // Uneven frames, so that a strobe cannot hide by keeping time with them.
  const phases = Array.from(
    { length: frames },
    (_, frame) => (frame + ((frame * frame * 0.618034) % 1)) / frames,
  )
  const source = { graph: field.graph, phase: 0, texels }
  const pixels = drawSpots(source, windowOf({ ...size, framing }), { corners, offsets: [[0, 0]] }, phases)
  return flickers(pixels, frames)
}

/** The pixels are a loop of frames, each of the same spots. */
function flickers(pixels: Int32Array, frames: number): boolean {
  const spots = pixels.length / frames
  const flashingSpots = new Uint16Array(frames)
  const [brightness, redness] = [new Float32Array(frames), new Float32Array(frames)]
  for (let spot = 0; spot < spots; spot++) {
    for (let frame = 0; frame < frames; frame++) {
      const pixel = pixels[frame * spots + spot]
      const [r, g, b] = [linear[pixel & 255], linear[(pixel >> 8) & 255], linear[(pixel >> 16) & 255]]
      brightness[frame] = 0.2126 * r + 0.7152 * g + 0.0722 * b
      redness[frame] = r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0
    }
    const [light, red] = [transitions(brightness, 0.1), transitions(redness, 20)]
    let [lightInSecond, redInSecond] = [0, 0]
    for (let frame = 0; frame < frames + FRAMES_A_SECOND; frame++) {
      lightInSecond += light[frame % frames]
      redInSecond += red[frame % frames]
      const past = frame - FRAMES_A_SECOND
      if (past < 0) continue
      lightInSecond -= light[past]
      redInSecond -= red[past]
      if (Math.max(lightInSecond, redInSecond) > MOST_TRANSITIONS) flashingSpots[past]++
    }
  }
  return flashingSpots.some((count) => count > FLASHING_AREA * spots)
}

/** Whether a form flashes as it turns, going by a second and a half of the turn, there and back. */
export function flashesTurning(mesh: Mesh, secondsATurn: number): boolean {
  const onward = Array.from({ length: 1.5 * FRAMES_A_SECOND }, (_, frame) => {
    const framing = { ...WHOLE, turn: frame / FRAMES_A_SECOND / secondsATurn }
    return draw(mesh, { ...plainView({ width: 24, height: 24 }, 2), framing }).data
  })
  const frames = [...onward, ...onward.toReversed()]
  return flickers(
    new Int32Array(Uint8Array.from(frames.flatMap((frame) => [...frame])).buffer),
    frames.length,
  )
}

/** The shortest loop at which a work is safe to play, or 0 if it is still or must be held still. */
export function safeLoopSeconds(phenotype: Phenotype, watching: Watching): number {
  if (phenotype.kind !== 'field' || !moves(phenotype)) return 0
  return LOOP_LENGTHS.find((seconds) => !flashes(phenotype, seconds, watching)) ?? 0
}
