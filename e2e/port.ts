import type { Page } from '@playwright/test'

/** Puts a request to the engine over a page's own port, and gives the answer or the error's message. */
export const askFrom = (page: Page, name: string, request: object) =>
  page.evaluate(
    (question) =>
      new Promise((done) => {
        addEventListener('message', function send({ ports: [port] }) {
          if (!port) return
          removeEventListener('message', send)
          port.addEventListener('message', ({ data }) => data.id === -1 && done(data.error ?? data.answer))
          port.postMessage(question)
        })
        bridge.connect()
      }),
    { id: -1, name, request },
  )
