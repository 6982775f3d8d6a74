/** Keeps some steps under way at once, and gives their results in order. None outlives it. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  atOnce: number,
  start: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const ahead: Promise<Result>[] = []
  try {
    for (const item of items) {
      const step = start(item)
      // A failure surfaces when its turn comes, not as an unhandled rejection before it.
      step.catch(() => {})
      if (ahead.push(step) >= atOnce) yield await ahead.shift()!
    }
    while (ahead.length > 0) yield await ahead.shift()!
  } finally {
    await Promise.allSettled(ahead)
  }
}
