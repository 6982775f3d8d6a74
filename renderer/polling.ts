/** Runs a step again and again, with a rest after each, until the function that it gives is called. */
export function poll(
  step: (signal: AbortSignal) => Promise<unknown>,
  restMs: number,
  onfault: (error: unknown) => void,
): () => void {
  const stop = new AbortController()
  let timer: number | undefined
  async function again(): Promise<void> {
    await step(stop.signal).catch((error) => stop.signal.aborted || onfault(error))
    if (!stop.signal.aborted) timer = window.setTimeout(again, restMs)
  }
  // Not at once, so that an effect which starts it does not come to depend on all that the step reads.
  timer = window.setTimeout(again)
  return () => {
    stop.abort()
    clearTimeout(timer)
  }
}
