// A page that is never shown, which records sound, lit forms and films for the engine. It lasts while there is work for it.
import { join } from 'node:path'
import { MessageChannelMain, WebContentsView, type MessagePortMain } from 'electron'
import { BACKSTAGE_PORT, type Delivery, type Order } from '../engine/api/backstage.ts'
import { BACKSTAGE_PAGE } from './security.ts'

const IDLE_MS = 10_000

interface Page {
  view: WebContentsView
  port: MessagePortMain
  waiting: Map<number, (delivery: Delivery) => void>
}

let page: Page | undefined
let closing: NodeJS.Timeout | undefined

function open(): Page {
  const preload = join(import.meta.dirname, '../preload/backstage.cjs')
  const view = new WebContentsView({
    webPreferences: { preload, sandbox: true, backgroundThrottling: false },
  })
  const { port1: port, port2: theirs } = new MessageChannelMain()
  const opened: Page = { view, port, waiting: new Map() }
  const lose = (): unknown => page === opened && closeBackstage()
  port.on('message', ({ data }: { data: Delivery }) => {
    opened.waiting.get(data.id)?.(data)
    opened.waiting.delete(data.id)
    if (opened.waiting.size === 0 && !data.isFilming) closing = setTimeout(lose, IDLE_MS)
  })
  port.start()
  view.webContents.once('render-process-gone', () => setTimeout(lose))
  view.webContents
    .loadURL(BACKSTAGE_PAGE)
    .then(() => view.webContents.postMessage(BACKSTAGE_PORT, null, [theirs]))
    .catch(lose)
  return opened
}

export function closeBackstage(): void {
  for (const [id, deliver] of page?.waiting ?? [])
    deliver({ id, error: 'the page that was recording it stopped' })
  page?.port.close()
  page?.view.webContents.close()
  page = undefined
}

export function fulfil(order: Order): Promise<Delivery> {
  clearTimeout(closing)
  const { port, waiting } = (page ??= open())
  port.postMessage(order)
  return new Promise((resolve) => waiting.set(order.id, resolve))
}
