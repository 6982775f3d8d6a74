// The requests about critics.
import * as v from 'valibot'
import type { Critic } from '../judges/critic/critic.ts'
import type { Image, Phenotype } from '../phenotype/types.ts'
import { destination, id, path, seed, sizeUpTo, type Written } from './values.ts'

export const criticRequests = {
  /** Answers once every critic has caught up. With a species, the one that follows it is sure to be there. */
  critics: v.object({ species: v.optional(v.string()) }),
  criticExamples: v.object({ critic: id, size: sizeUpTo(1024) }),
  /** From a .critic file, a table of ratings or a folder. */
  addCritic: v.object({ path }),
  saveCritic: v.object({ critic: id, path }),
  renameCritic: v.object({
    critic: id,
    name: v.pipe(
      v.string(),
      v.trim(),
      v.nonEmpty('must not be empty'),
      v.maxLength(100, 'is over 100 characters'),
    ),
  }),
  /** Resets one that follows the person, and removes any other. */
  forgetCritic: v.object({ critic: id }),

  teachFile: v.object({ path, seed, ...destination }),
  scoreFiles: v.object({ critic: path, paths: v.array(path) }),
}

export interface CriticInfo extends Pick<Critic, 'name' | 'medium' | 'skill' | 'leanings'> {
  id: number
  follows: Phenotype['kind'] | null
  isTaught: boolean
  fileName: string
}

export interface CriticAnswers {
  critics: CriticInfo[]
  criticExamples: { likes: Image[]; dislikes: Image[] }
  addCritic: { critic: number; failures: string[] }
  saveCritic: string
  renameCritic: void
  forgetCritic: void
  teachFile: Written
  scoreFiles: Omit<Written, 'written'> & { scores: { file: string; work?: number; score: number }[] }
}
