/** Wraps a handler so that it waits for those before it. */
export type InTurn = <Request, Answer>(
  handle: (request: Request) => Answer | Promise<Answer>,
) => (request: Request) => Promise<Answer>

/** Changes to a project's history take turns, so each starts from where the last one ended. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve()
  return (handle) => (request) => {
    const answer = last.then(() => handle(request))
    last = answer.catch(() => {})
    return answer
  }
}
