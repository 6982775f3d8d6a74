// Listens to what the window sends to the speakers, and counts its audio nodes.
import type { Page } from '@playwright/test'

/** Call it before anything has played. */
export async function openEars(page: Page): Promise<void> {
  await page.evaluate(() => {
    const ears = (window.ears = { blocks: [], starts: [], live: 0, context: undefined })
    const collected = new FinalizationRegistry(() => ears.live--)
    const known = new WeakSet()
    const { connect } = AudioNode.prototype
    AudioNode.prototype.connect = function (to, ...rest) {
      if (!known.has(this)) {
        known.add(this)
        collected.register(this, ears.live++)
      }
      if (to instanceof AudioDestinationNode && !ears.context) {
        ears.context = this.context
        // A long buffer rides out a busy page.
        const tap = (ears.tap = this.context.createScriptProcessor(16384, 1, 1))
        tap.onaudioprocess = ({ inputBuffer }) => ears.blocks?.push(inputBuffer.getChannelData(0).slice())
        connect.call(connect.call(this, tap), to)
      }
      return connect.call(this, to, ...rest)
    }
    const { start } = AudioScheduledSourceNode.prototype
    AudioScheduledSourceNode.prototype.start = function (when) {
      ears.starts.push({ asked: performance.now(), wait: 1000 * (when - this.context.currentTime) })
      ears.starts.splice(50)
      return start.call(this, when)
    }
  })
}

/** The next stretch of sound, with its channels averaged. */
export async function listen(page: Page, seconds: number): Promise<Float32Array> {
  await page.evaluate(() => (ears.blocks = []))
  await page.waitForFunction((blocks) => ears.blocks.length >= blocks, (seconds * 48_000) / 16384)
  const text = await page.evaluate(async () =>
    new Uint8Array(await new Blob(ears.blocks).arrayBuffer()).toBase64(),
  )
  return new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer)
}

/** Those that a collection leaves. */
export async function liveNodes(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page)
  for (let pass = 0; pass < 3; pass++) {
    await devtools.send('HeapProfiler.collectGarbage')
    await page.waitForTimeout(150)
  }
  await devtools.detach()
  return page.evaluate(() => ears.live)
}
