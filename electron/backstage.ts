// A page that is never shown, which renders sound for the engine. It lasts while there is work for it.
import { once } from 'node:events'
import { WebContentsView } from 'electron'
import type { Delivery, Order } from '../engine/backstage.ts'
import { BACKSTAGE_PAGE } from './security.ts'

const IDLE_MS = 5000

interface Page {
  view: WebContentsView
  loaded: Promise<void>
  lost: Promise<never>
}

let page: Page | undefined
let orders = 0
let closing: NodeJS.Timeout | undefined

function open(): Page {
  const view = new WebContentsView({ webPreferences: { sandbox: true, backgroundThrottling: false } })
  const lost = once(view.webContents, 'render-process-gone').then(() => {
    close()
    throw new Error('the page that makes the sound stopped')
  })
  return { view, lost, loaded: view.webContents.loadURL(BACKSTAGE_PAGE) }
}

function close(): void {
  page?.view.webContents.close()
  page = undefined
}

export async function fulfil({ id, score }: Order): Promise<Delivery> {
  clearTimeout(closing)
  orders++
  const { view, loaded, lost } = (page ??= open())
  // The score crosses as one string literal, so nothing in it can be taken for code.
  const call = `record(JSON.parse(${JSON.stringify(JSON.stringify(score))}))`
  try {
    return {
      id,
      channels: await Promise.race([lost, loaded.then(() => view.webContents.executeJavaScript(call))]),
    }
  } catch (error) {
    return { id, error: (error as Error).message }
  } finally {
    if (--orders === 0) closing = setTimeout(close, IDLE_MS)
  }
}
