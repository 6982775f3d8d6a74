// What a film shows in each frame. A frame depends only on its number, so any machine can draw any range of them.
import type { ExportOptions } from '../api.ts'
import type { Piece } from '../formats/cultivar.ts'
import { moves } from '../phenotype/draw.ts'
import { LOOP_SECONDS } from '../phenotype/flashing.ts'
import { loopSamples } from '../phenotype/score/time.ts'
import { SAMPLE_RATE, type Score } from '../phenotype/score/types.ts'
import { speciesById } from '../species/index.ts'
import { alongLine } from '../species/morph.ts'
import { develop, type Specimen } from '../species/specimen.ts'
import { lineBehind, placesAlong, type Original } from './originals.ts'
import type { Press, Scene } from './press.ts'

export interface Film {
  frames: number
  sceneAt(frame: number): Scene
  /** It plays from the first frame, and round again for as long as the film lasts. */
  score?: Score
  /** Whether the sound fades at the end, or runs on into the start. */
  fades?: boolean
}

export function audible(piece: Piece): Score {
  const score = develop(piece)
  if (score.kind !== 'score') throw new Error(`${piece.title} is not a piece of music`)
  const tracks = score.tracks.filter(({ part }) => !piece.framing.muted?.includes(part))
  if (tracks.length === 0) throw new Error('every part of it is muted')
  return { ...score, tracks }
}

const kindOf = ({ species }: Specimen): string => speciesById(species).kind
const lengthOf = (score: Score): number => loopSamples(score) / SAMPLE_RATE
const framesIn = (seconds: number, { fps }: ExportOptions): number => Math.max(1, Math.round(seconds * fps))

/** A picture's loop, a form's turntable, or a piece being played. */
export const hasOwnFilm = (work: Specimen): boolean =>
  kindOf(work) === 'field' ? moves(develop(work)) : kindOf(work) !== 'drawing'

/** The shortest loop at which a picture does not flash: 0 if it is still, and Infinity if it always does. */
export async function safeSeconds(
  { workshop, ticket }: Press,
  work: Specimen,
  { aspect, framing }: Piece,
): Promise<number> {
  if (kindOf(work) !== 'field') return 0
  const { seconds, flashes } = await workshop.painter.motion(work, aspect, framing, ticket)
  return flashes ? Infinity : seconds
}

async function ownFilm(
  press: Press,
  work: Original,
  score?: Score,
  note?: (text: string) => void,
): Promise<Film> {
  const { options } = press
  if (!hasOwnFilm(work))
    throw new Error('it does not move, so its only film is that of its lineage (--lineage)')
  if (kindOf(work) === 'score') {
    const own = audible(work)
    const frames = framesIn(options.seconds ?? lengthOf(own), options)
    const sceneAt = (frame: number): Scene => ({ ...work, phase: playedAt(frame / options.fps, own) })
    return { frames, sceneAt, score: own, fades: options.seconds !== undefined }
  }
  const safe = await safeSeconds(press, work, work)
  if (safe === Infinity && !options.seconds)
    throw new Error('it flashes at any speed, which can cause seizures; to film it anyway, give a length')
  if (options.seconds && options.seconds < safe)
    note?.('at this length it may flash more than three times a second')
  const usual = safe || LOOP_SECONDS
  // With music, the two loops end together.
  const frames = framesIn(
    options.seconds ?? (score ? Math.ceil(usual / lengthOf(score)) * lengthOf(score) : usual),
    options,
  )
  const sceneAt = (frame: number): Scene =>
    kindOf(work) === 'mesh' ? turned(work, frame / frames) : { ...work, phase: frame / frames }
  return { frames, sceneAt, score, fades: options.seconds !== undefined }
}

/** Just past the start, since a roll at 0 is one at rest. */
const playedAt = (seconds: number, score: Score): number => (seconds / lengthOf(score)) % 1 || Number.EPSILON

const turned = (scene: Scene, by: number): Scene => ({
  ...scene,
  framing: { ...scene.framing, turn: (scene.framing.turn ?? 0) + by },
})

/** In seconds. A step any quicker would be a flicker, so a long line is shown by some of its works. */
const [USUAL_STEP, SHORTEST_STEP, USUAL_LONGEST] = [2, 1, 60]
/** The share of each step for which a work stays as it is, and the steps for which the last one does. */
const [REST, FINAL_STEPS] = [0.2, 1.5]

async function lineageFilm(press: Press, work: Original, score?: Score): Promise<Film> {
  const { options } = press
  const line = lineBehind(work)
  if (line.length < 2) throw new Error('it is a founder, so it has no lineage to film')
  // With music, each work arrives on a bar line.
  const bar = score && lengthOf(score) / score.bars
  const shortest = bar ? Math.ceil(SHORTEST_STEP / bar) * bar : SHORTEST_STEP
  const room = options.seconds ?? USUAL_LONGEST
  const most = Math.max(2, 1 + Math.floor(room / shortest - FINAL_STEPS))
  const works = placesAlong(line.length, most).map((place) => line[place].specimen())
  const steps = works.length - 1 + FINAL_STEPS
  const even = options.seconds ? room / steps : Math.min(Math.max(USUAL_STEP, shortest), room / steps)
  const step = bar && even >= bar ? Math.floor(even / bar) * bar : even
  const frames = framesIn(options.seconds ?? steps * step, options)
  const loop = Math.max(
    LOOP_SECONDS,
    ...(await Promise.all(works.map((each) => safeSeconds(press, each, work)))),
  )

  function sceneAt(frame: number): Scene {
    const [seconds, left] = [frame / options.fps, (frames - 1 - frame) / options.fps]
    const share = Math.max(0, (((seconds / step) % 1) - REST) / (1 - REST))
    const eased = Math.floor(seconds / step) + share * share * (3 - 2 * share)
    const position = left > 0 ? Math.min(works.length - 1, eased) : works.length - 1
    const scene = { ...alongLine(works, position), framing: work.framing }
    if (kindOf(work) === 'score') return { ...scene, phase: score && playedAt(seconds, score) }
    // Motion is counted back from the end, so that the last frame is the work just as it prints.
    return kindOf(work) === 'mesh'
      ? turned(scene, -left / (2 * LOOP_SECONDS))
      : { ...scene, phase: 0 - left / loop }
  }
  return { frames, sceneAt, score, fades: true }
}

export function planFilm(
  press: Press,
  work: Original,
  music?: Piece,
  note?: (text: string) => void,
): Promise<Film> {
  const piece = music ?? (kindOf(work) === 'score' ? work : undefined)
  return (press.options.lineage ? lineageFilm : ownFilm)(press, work, piece && audible(piece), note)
}

/** The numbers of the frames asked for. A range may run past the end, so that a job can be cut into equal parts. */
export function framesOf({ frames }: Film, { frames: range }: ExportOptions): number[] {
  const { first = 0, last = Infinity } = range ?? {}
  if (first >= frames) throw new Error(`its frames are 0 to ${frames - 1}, so there is none from ${first}`)
  return Array.from({ length: Math.min(last + 1, frames) - first }, (_, at) => first + at)
}
