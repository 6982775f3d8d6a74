// One order in the queue: where its files go, and the making of them.
import { randomUUID } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { isVideo, type Checked } from '../api.ts'
import { causeOf, concerning } from '../failure.ts'
import { withExtension } from '../file-names.ts'
import { numbered } from '../formats/open.ts'
import { sweep } from '../formats/save.ts'
import type { Database } from '../library/database.ts'
import type { ExportJob } from '../library/exports.ts'
import { getProject } from '../library/projects.ts'
import { getWork } from '../library/works.ts'
import { checkExport } from './check.ts'
import { exportFiles } from './files.ts'
import { originalOf } from './originals.ts'
import { Press, type Progress, type Workshop } from './press.ts'
import { sheetFile } from './sheet.ts'
import { writeFiles } from './writing.ts'

const changedAt = (path: string): number | undefined =>
  existsSync(path) ? statSync(path).mtimeMs : undefined

/** Works of one project go by its name. */
export function titleOfAll(db: Database, works: number[]): string {
  if (works.length === 1) return originalOf(db, works[0]).title
  const projects = new Set(works.map((work) => getWork(db, work).project))
  return projects.size === 1 ? getProject(db, [...projects][0]).name : 'Collection'
}

/** Numbered frames get a new folder of their own. */
function framesFolder(stem: string, taken: string[]): string {
  for (let copy = 1; ; copy++) {
    const folder = copy === 1 ? stem : `${stem} (${copy})`
    if (!existsSync(folder) && !taken.some((path) => dirname(path) === folder)) return folder
  }
}

export function draftJob(
  db: Database,
  { works, options, music, path }: Checked<'queueExport'>,
  taken: string[],
): ExportJob {
  const target = withExtension(path, options.format)
  const stem = target.slice(0, target.lastIndexOf('.'))
  const inFolder = options.frames && !isVideo(options)
  return {
    title: titleOfAll(db, works),
    works: works.map((work) => {
      const original = originalOf(db, work)
      checkExport(original, options)
      return { work, framing: original.framing }
    }),
    options,
    music,
    path: inFolder ? join(framesFolder(stem, taken), basename(target)) : target,
    replaces: target === path ? changedAt(path) : undefined,
    owner: randomUUID(),
    done: { works: 0, files: 0, total: 0 },
    notes: [],
    crashes: 0,
  }
}

const isDiskFault = (error: unknown): boolean =>
  error instanceof Error && ('errno' in error || isDiskFault(error.cause))

export async function* runJob(
  db: Database,
  workshop: Workshop,
  job: ExportJob,
  signal: AbortSignal,
  progress: Progress,
): AsyncGenerator<string> {
  const { works, options, path, owner, done } = job
  const press = new Press(workshop, options, { urgency: 'background', signal })
  const [folder, dot, count] = [dirname(path), path.lastIndexOf('.'), options.sheet ? 1 : works.length]
  const framed = ({ work, framing }: ExportJob['works'][number]): ReturnType<typeof originalOf> => ({
    ...originalOf(db, work),
    framing,
  })
  // Only the folder for frames is made: any other that is missing is on a drive that has been unplugged.
  if (options.frames && !existsSync(folder)) await concerning(folder, () => mkdir(folder))
  await sweep(folder, owner)

  for (; done.works < count; done.works++, done.files = 0) {
    const stem = count > 1 ? numbered(path.slice(0, dot), done.works, count) : path.slice(0, dot)
    const note = (text: string): void => {
      job.notes = [...new Set(job.notes).add(count > 1 ? `${basename(stem)}: ${text}` : text)]
    }
    try {
      const files = options.sheet
        ? [sheetFile(press, works.map(framed), job.title)]
        : await exportFiles(
            press,
            framed(works[done.works]),
            note,
            job.music ? originalOf(db, job.music) : undefined,
          )
      const [before, left] = [done.works + done.files / files.length, files.slice(done.files)]
      const written = writeFiles(left, {
        signal,
        owner,
        pathOf: (suffix) => stem + suffix + path.slice(dot),
        replaces: (target) =>
          target === path && job.replaces !== undefined && changedAt(path) === job.replaces,
        progress: (share) => progress((before + (share * left.length) / files.length) / count),
      })
      for await (const saved of written) {
        done.files++
        done.total++
        yield saved
      }
    } catch (error) {
      // One work's fault need not hold up the rest, but the disk's would strike them all.
      if (count === 1 || signal.aborted || isDiskFault(error)) throw error
      note(`left out, since ${causeOf(error)}`)
    }
  }
}
