// The requests about critics that need no library.
import { mkdir, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Handlers } from '../api.ts'
import { concerning } from '../failure.ts'
import { openCritic, writeCritic } from '../formats/critic.ts'
import { save } from '../formats/save.ts'
import { opinionOf } from '../judges/critic/critic.ts'
import { freshSeed } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import { mediumOfExhibit, Tutor } from './tutor.ts'

export type CriticFileRequest = 'teachFile' | 'scoreFiles'

const NOW = { urgency: 'now' } as const
/** Pictures are let go after this many, so memory does not grow with the list. */
const SCORED_AT_ONCE = 200

export function openCriticFiles(painter: Painter): Handlers<CriticFileRequest> {
  const tutor = new Tutor(painter)
  return {
    async teachFile({ path, out, overwrite, seed = freshSeed() }) {
      if ((await stat(out).catch(() => undefined))?.isDirectory())
        throw new Error(`${out} is a folder; name the critic's file`)
      const { critic, failures } = await tutor.teachFrom(path, seed, NOW)
      const written = await concerning(out, async () => {
        await mkdir(dirname(out), { recursive: true })
        return save(out, writeCritic(critic), overwrite)
      })
      const { verdict, agreement, tested } = critic.skill
      const figure = tested
        ? `: it puts ${Math.round(100 * agreement)}% of pairs that it had not seen in order, where chance is 50%`
        : ''
      return { written: [written], failures, notes: [`${verdict}${figure}`] }
    },

    async scoreFiles({ critic: path, paths }) {
      const { lens, committee, medium } = await concerning(path, () => openCritic(path))
      const answer = {
        scores: [] as { file: string; work?: number; score: number }[],
        failures: [] as string[],
        notes: [] as string[],
      }
      for (let from = 0; from < paths.length; from += SCORED_AT_ONCE) {
        const files = paths.slice(from, from + SCORED_AT_ONCE)
        const scoring = (await tutor.readAll(files)).map(async (exhibits, at) => {
          if (typeof exhibits === 'string') {
            answer.failures.push(exhibits)
            return []
          }
          if (mediumOfExhibit(exhibits[0]) !== medium)
            answer.notes.push(`${files[at]}: this critic knows only ${medium}, so the score means little`)
          return (await tutor.describe(exhibits, lens, NOW)).map((row, work, { length }) => ({
            file: files[at],
            work: length > 1 ? work + 1 : undefined,
            score: opinionOf(committee, row).score,
          }))
        })
        answer.scores.push(...(await Promise.all(scoring)).flat())
      }
      return answer
    },
  }
}
