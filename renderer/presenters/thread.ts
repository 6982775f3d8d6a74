// Both ends of a worker that draws. WebGL lives in workers, so that slow drawing never stalls the page.

/** Gives nothing where there is no WebGL, or it has been lost. The worker starts with the first order. */
export function drawingThread<Order>(
  start: () => Worker,
): (order: Order) => Promise<ImageBitmap | undefined> {
  let worker: Worker | undefined
  const waiting: ((bitmap?: ImageBitmap) => void)[] = []
  let broken = false
  function giveUp(): void {
    broken = true
    for (const resolve of waiting.splice(0)) resolve()
  }
  return async (order) => {
    if (broken) return undefined
    worker ??= Object.assign(start(), {
      onerror: giveUp,
      onmessage: ({ data }: MessageEvent) => waiting.shift()!(data ?? undefined),
    })
    worker.postMessage(order)
    return new Promise((resolve) => waiting.push(resolve))
  }
}

export function serveDrawings<Order>(draw: (order: Order) => ImageBitmap | undefined): void {
  self.onmessage = ({ data }: MessageEvent<Order>) => {
    let bitmap: ImageBitmap | undefined
    try {
      bitmap = draw(data)
    } catch (error) {
      // The page falls back on the engine's drawing.
      console.warn(error)
    }
    self.postMessage(bitmap, { transfer: bitmap ? [bitmap] : [] })
  }
}
