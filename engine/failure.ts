// Puts errors into the one line that a person reads.
import { getSystemErrorMap } from 'node:util'

export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException
  const system = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return (system ?? message ?? String(error)).replace(/[\s\p{Cc}]+/gu, ' ')
}

/** Runs a step, and names the file in any failure. */
export async function concerning<Result>(path: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step()
  } catch (cause) {
    throw new Error(`${path}: ${causeOf(cause)}`, { cause })
  }
}

/** Runs a step for each file in turn. One that fails gives its line, and the others still go through. */
export async function eachFile<Result>(
  paths: readonly string[],
  step: (path: string) => Promise<Result>,
): Promise<{ results: Result[]; failures: string[] }> {
  const results: Result[] = []
  const failures: string[] = []
  for (const path of paths) {
    await concerning(path, () => step(path)).then(
      (result) => results.push(result),
      (error) => failures.push(causeOf(error)),
    )
  }
  return { results, failures }
}
