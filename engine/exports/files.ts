// The files that an export is made of.
import { isFilm, isVideo, layoutOf, pageOf } from '../api.ts'
import { writeCultivar, type Piece } from '../formats/cultivar.ts'
import { writeGlb } from '../formats/glb.ts'
import { fingerprintOf, type Label } from '../formats/label.ts'
import { writeMidi } from '../formats/midi/write.ts'
import type { Bytes } from '../formats/save.ts'
import { writeWav } from '../formats/wav.ts'
import { PARTS, type Part } from '../phenotype/score/types.ts'
import type { Mesh } from '../phenotype/types.ts'
import { develop } from '../species/specimen.ts'
import { photoIdsIn, type Darkroom } from '../workers/darkroom.ts'
import { checkExport } from './check.ts'
import { audible, framesOf, planFilm, safeSeconds } from './film.ts'
import type { Original } from './originals.ts'
import { pdfFile } from './pages.ts'
import type { Press, Progress } from './press.ts'
import { recordPages } from './record.ts'
import { videoFile } from './video.ts'
import type { ExportFile } from './writing.ts'

/** Hears of anything that came out otherwise than asked. */
export type Note = (text: string) => void

export function recipeOf(piece: Piece, darkroom: Darkroom): string {
  const ids = photoIdsIn(JSON.stringify(piece.genome))
  return writeCultivar(piece, new Map(ids.map((id) => [id, darkroom.bytesOf(id)])))
}

/** In all, since a shader holds them as a table in its code. */
const SHADER_TEXELS = 4096

async function shaderOf(press: Press, work: Original, label: Label, note: Note): Promise<string> {
  const { painter } = press.workshop
  const { length: photos } = photoIdsIn(JSON.stringify(work.genome))
  const side = Math.floor(Math.sqrt(SHADER_TEXELS / (photos || 1)))
  if (photos) note(`a shader holds its photographs at only ${side} pixels a side`)
  const seconds = press.options.seconds ?? (await safeSeconds(press, work, work))
  if (seconds === Infinity) note('it is held still, because it would flash at any speed')
  const staging = {
    framing: work.framing,
    samples: press.options.samples,
    seconds: seconds === Infinity ? 0 : seconds,
  }
  return painter.pool.run(
    'shaderFile',
    { ...(await painter.subject(work, side, side)), staging, label },
    press.ticket,
  )
}

async function bytesOf(
  press: Press,
  work: Original,
  label: Label,
  progress: Progress,
  note: Note,
): Promise<Bytes> {
  const { workshop, options, ticket } = press
  const { painter, record } = workshop
  const { format, height, wall, foot } = options
  switch (format) {
    case 'cultivar':
      return recipeOf(work, painter.darkroom)
    case 'svg': {
      const page = {
        ...pageOf(options, work.aspect),
        framing: work.framing,
        transparent: options.transparent,
      }
      return painter.pool.run('plotFile', { ...(await painter.subject(work, 0)), page, label }, ticket)
    }
    case 'glsl':
      return shaderOf(press, work, label, note)
    case 'glb':
      return writeGlb(develop(work) as Mesh, work.title, height, label)
    case 'stl':
    case '3mf': {
      const specimen = { species: work.species, genome: work.genome }
      const order = { specimen, printing: { height, wall, foot }, format, label }
      const print = await painter.pool.run('printFile', order, { ...ticket, long: true })
      if (print.wall > wall + 0.05) note(`at this size the thinnest walls are ${print.wall.toFixed(1)} mm`)
      return print.bytes
    }
    case 'mid':
      return writeMidi(audible(work), work.title, options.repeats, label)
    case 'wav':
      return writeWav(audible(work), record, label, options.repeats)
    case 'pdf':
      return pdfFile(press, recordPages(work, options.paper), label, progress)
    default:
      return press.file(work, layoutOf(options, work.aspect), label, progress)
  }
}

async function filmFiles(
  press: Press,
  work: Original,
  label: Label,
  note: Note,
  music?: Piece,
): Promise<ExportFile[]> {
  const { options } = press
  const [film, layout] = [await planFilm(press, work, music, note), layoutOf(options, work.aspect)]
  const frames = framesOf(film, options)
  const numbered = (frame: number): string =>
    `-${`${frame}`.padStart(Math.max(4, `${film.frames - 1}`.length), '0')}`
  if (isVideo(options)) {
    const suffix = frames.length < film.frames ? numbered(frames[0]) + numbered(frames.at(-1)!) : ''
    return [{ suffix, make: (progress) => videoFile(press, film, frames, layout, label, progress) }]
  }
  return frames.map((frame) => ({
    suffix: numbered(frame),
    make: (progress) => press.file(film.sceneAt(frame), layout, label, progress),
  }))
}

/** There is one, unless stems or numbered frames are asked for. */
export async function exportFiles(
  press: Press,
  original: Original,
  note: Note,
  music?: Piece,
): Promise<ExportFile[]> {
  const { options, workshop } = press
  checkExport(original, options)
  if (music && !isFilm(options)) throw new Error('only a film can be set to music')
  const without = (muted: readonly Part[]): Original => ({
    ...original,
    framing: { ...original.framing, muted },
  })
  const work = options.mute ? without(options.mute) : original
  const label = {
    title: work.title,
    artist: work.origin?.artist || undefined,
    id: work.origin?.id ?? fingerprintOf(work.genome),
    recipe: options.embedGenome ? recipeOf(work, workshop.painter.darkroom) : undefined,
  }
  if (isFilm(options)) return filmFiles(press, work, label, note, music)
  const file = (suffix: string, each: Original): ExportFile => ({
    suffix,
    make: (progress) => bytesOf(press, each, label, progress, note),
  })
  if (!options.stems) return [file('', work)]
  return audible(work).tracks.map(({ part }) =>
    file(`-${part}`, without(PARTS.filter((other) => other !== part))),
  )
}
