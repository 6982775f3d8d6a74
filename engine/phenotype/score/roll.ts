// Draws a piece as a piano roll.
import type { SKRSContext2D } from '@napi-rs/canvas'
import { painted } from '../canvas.ts'
import type { Band, Patch, Size, View } from '../types.ts'
import { pitchClass } from './keys.ts'
import { barTicks, loopTicks } from './time.ts'
import { ROLL_MARGIN, type Note, type Part, type Score } from './types.ts'

/** Shares of the height. The foot is left clear for a caption. */
const [TOP, FOOT, DRUM_LANE] = [0.09, 0.17, 0.032]
const FEWEST_ROWS = 34
const [MUTED, TO_COME] = [0.14, 0.5]
/** In pixels. Below this, round ends and the glow cannot be seen, and they are most of the work. */
const FINE = 2.5

interface Sheet extends Size {
  context: SKRSContext2D
  x: (at: number) => number
}

/** Each chord lights its stretch from above, the more the farther it is from home. */
function shadeChords({ context, height, x }: Sheet, { chords, key, colours }: Score): void {
  const light = context.createLinearGradient(0, 0, 0, height)
  light.addColorStop(0, `${colours.harmony}00`)
  light.addColorStop(0.55, colours.harmony)
  light.addColorStop(1, `${colours.harmony}00`)
  context.fillStyle = light
  for (const { at, length, tones } of chords) {
    const fifths = pitchClass(7 * (tones[0] - key.tonic))
    context.globalAlpha = 0.05 + 0.035 * Math.min(fifths, 12 - fifths)
    context.fillRect(x(at), 0, x(at + length) - x(at), height)
  }
}

function ruleBars({ context, width, height, x }: Sheet, { metre, bars, pickup, colours }: Score): void {
  context.fillStyle = colours.lead
  for (let bar = pickup ? 0 : 1; bar < bars; bar++) {
    context.globalAlpha = bar % 4 ? 0.05 : 0.13
    const thickness = Math.max(1, width / 900)
    context.fillRect(
      x(pickup + bar * barTicks(metre)),
      height * TOP * 0.6,
      thickness,
      height * (1 - FOOT - TOP * 0.4),
    )
  }
}

/** A thread from note to note, which shows the melody's shape at a glance. */
function thread({ context, x }: Sheet, notes: readonly Note[], y: (pitch: number) => number): void {
  context.beginPath()
  notes.forEach(({ at, length, pitch }, index) => {
    const before = notes[index - 1]
    if (before && at - before.at < 1.6 * before.length)
      context.lineTo(x(at + Math.min(length / 2, 90)), y(pitch))
    else context.moveTo(x(at + Math.min(length / 2, 90)), y(pitch))
    context.lineTo(x(at + Math.max(length / 2, length - 90)), y(pitch))
  })
  context.stroke()
}

/** Strokes laid one on another, as rows thick and opacity: a glow, then the thread itself. */
const THREAD = [...[5.4, 4.4, 3.5, 2.7, 2].map((thickness) => [thickness, 0.024]), [0.2, 0.5]]

const LOOKS: Record<Part, { thickness: number; opacity: number }> = {
  lead: { thickness: 1.55, opacity: 1 },
  harmony: { thickness: 1, opacity: 0.72 },
  bass: { thickness: 1.5, opacity: 0.95 },
  drums: { thickness: 1, opacity: 0.9 },
}

function lozenge(context: SKRSContext2D, left: number, top: number, width: number, height: number): void {
  const least = Math.min(width, height)
  if (least < FINE) return context.fillRect(left, top, width, height)
  context.beginPath()
  context.roundRect(left, top, width, height, least / 2)
  context.fill()
}

function paintRoll(context: SKRSContext2D, score: Score, view: View, patch: Patch): void {
  const { width, height } = view
  const { muted = [] } = view.framing
  const isInBand = (from: number, to: number): boolean =>
    to > patch.top - 1 && from < patch.top + patch.height + 1
  const ticks = loopTicks(score)
  const now = view.phase * ticks
  const x = (at: number): number => width * (ROLL_MARGIN + ((1 - 2 * ROLL_MARGIN) * at) / ticks)
  const sheet = { context, width, height, x }
  context.fillStyle = score.colours.ground
  context.fillRect(patch.left, patch.top, patch.width, patch.height)
  shadeChords(sheet, score)
  ruleBars(sheet, score)

  const pitchesOf = (drums: boolean): number[] =>
    score.tracks.flatMap(({ part, notes }) =>
      (part === 'drums') === drums ? notes.map(({ pitch }) => pitch) : [],
    )
  const [pitches, lanes] = [pitchesOf(false), [...new Set(pitchesOf(true))].sort((a, b) => a - b)]
  const lane = height * (pitches.length ? DRUM_LANE : (1 - TOP - FOOT) / Math.max(4, lanes.length))
  const [top, floor] = [height * TOP, height * (1 - FOOT) - (lanes.length && lane * (lanes.length + 0.7))]
  const [low, high] = [Math.min(...pitches), Math.max(...pitches)]
  const row = (floor - top) / Math.max(FEWEST_ROWS, high - low + 1)
  const y = (pitch: number): number => (top + floor) / 2 - (pitch - (low + high) / 2) * row

  for (const { part, notes } of score.tracks.toReversed()) {
    const presence = LOOKS[part].opacity * (muted.includes(part) ? MUTED : 1)
    context.fillStyle = context.strokeStyle = score.colours[part]
    const heights = notes.map(({ pitch }) => y(pitch))
    const glow = (THREAD[0][0] * row) / 2
    if (part === 'lead' && isInBand(Math.min(...heights) - glow, Math.max(...heights) + glow)) {
      Object.assign(context, { lineCap: 'round', lineJoin: 'round' })
      for (const [thickness, opacity] of row < FINE / 2 ? THREAD.slice(-1) : THREAD) {
        Object.assign(context, { lineWidth: thickness * row, globalAlpha: opacity * presence })
        thread(sheet, notes, y)
      }
    }
    for (const { at, length, pitch, velocity } of notes) {
      const isDrum = part === 'drums'
      const thickness = isDrum ? 0.85 * lane * velocity : row * LOOKS[part].thickness
      const middle = isDrum ? height * (1 - FOOT) - lane * (lanes.indexOf(pitch) + 0.5) : y(pitch)
      if (!isInBand(middle - thickness, middle + thickness)) continue
      const full = x(at + length) - x(at)
      const across = isDrum ? Math.min(thickness, 0.8 * full) : Math.max(0.8 * full, full - width / 400)
      const isSounding = now > at && now < at + length
      context.globalAlpha = presence * Math.min(1, 0.25 + velocity) * (now && now < at ? TO_COME : 1)
      const swollen = isSounding ? thickness * (1 + 0.6 * (1 - (now - at) / length)) : thickness
      lozenge(context, x(at), middle - swollen / 2, across, swollen)
    }
  }
  if (!now) return
  Object.assign(context, { fillStyle: score.colours.lead, globalAlpha: 0.8 })
  context.fillRect(x(now), top * 0.6, Math.max(1, width / 640), height * (1 - FOOT - TOP * 0.4))
}

/** A phase other than 0 shows the piece being played, that far through. */
export const drawRollPatch = (score: Score, view: View, patch: Patch): Int32Array =>
  painted(patch.width, patch.height, (context) => {
    context.translate(-patch.left, -patch.top)
    paintRoll(context, score, view, patch)
  })

export const drawRoll = (score: Score, view: View, { first, count }: Band): Int32Array =>
  drawRollPatch(score, view, { left: 0, top: first, width: view.width, height: count })
