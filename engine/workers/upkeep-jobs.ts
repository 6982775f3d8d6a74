// Copying and checking a large library takes seconds, so a thread does it while the engine goes on answering.
import { causeOf } from '../failure.ts'
import { backUp, copyLibrary } from '../library/backups.ts'
import { checkLibrary } from '../library/check.ts'
import { isDamage } from '../library/trouble.ts'
import { copyProjectJob } from './project-job.ts'

/** Gives nothing where the library is damaged. */
function copy({ library, path, now }: { library: string; path?: string; now: number }): string | undefined {
  try {
    if (path) copyLibrary(library, path)
    return path ?? backUp(library, now)
  } catch (error) {
    if (!isDamage(error)) throw error
  }
}

/** These may concern a file other than the library, so their errors keep no code that would be blamed on it. */
const plainly =
  <Request, Result>(job: (request: Request) => Result) =>
  (request: Request): Result => {
    try {
      return job(request)
    } catch (cause) {
      throw new Error(causeOf(cause), { cause })
    }
  }

export const upkeepJobs = {
  checkLibrary: plainly(checkLibrary),
  copyLibrary: plainly(copy),
  copyProject: copyProjectJob,
}
