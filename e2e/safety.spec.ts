// What a page could do if it were ever made to run someone else's script.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { expect, test } from './fixture.ts'
import { askFrom } from './port.ts'

test('the page is confined, and neither it nor its session can reach a server', async ({ app }) => {
  const heard = []
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
  const socket = createSocket('udp4').bind(0, '127.0.0.1')
  await Promise.all([once(server, 'listening'), once(socket, 'listening')])
  server.on('connection', () => heard.push('TCP'))
  socket.on('message', () => heard.push('UDP'))
  const [tcp, udp] = [server, socket].map((each) => `127.0.0.1:${each.address().port}`)
  const url = `http://${tcp}/`

  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    webSecurity: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    webviewTag: false,
  })
  const found = await app.page.evaluate(async (url) => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    const fetched = await fetch(url).catch(() => 'refused')
    return { node: typeof window.require, inline: window.ran ?? false, fetched, opened: window.open(url) }
  }, url)
  expect(found).toEqual({ node: 'undefined', inline: false, fetched: 'refused', opened: null })

  await app.page.evaluate(
    async (urls) => {
      const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] })
      peer.createDataChannel('')
      const gathered = new Promise((done) => (peer.onicecandidate = ({ candidate }) => candidate || done(0)))
      await peer.setLocalDescription()
      await gathered
      peer.close()
    },
    [`stun:${udp}`, `turn:${tcp}?transport=tcp`],
  )

  const answers = await app.electron.evaluate(
    ({ net }, urls) =>
      Promise.all(
        urls.map((url) =>
          net.fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      ),
    [
      'cultivar://app/index.html',
      url,
      'cultivar://other/index.html',
      ...['../', '..%2f', '%2e%2e/', '..%5c'].map((up) => `cultivar://app/${up}main/main.cjs`),
    ],
  )
  expect(answers).toEqual([true, ...Array(6).fill(false)])

  const stayed = await app.electron.evaluate(({ webContents }, url) => {
    const [page] = webContents.getAllWebContents()
    page.executeJavaScript(`location = ${JSON.stringify(url)}`)
    return new Promise((done) => page.once('will-frame-navigate', (event) => done(event.defaultPrevented)))
  }, url)
  expect(stayed).toBe(true)

  // The server does answer others.
  await fetch(url)
  expect(heard).toEqual(['TCP'])
  server.close()
  socket.close()
})

test('the page may name cameras and speakers, but not listen, read the clipboard or learn its place', async ({
  launch,
}) => {
  const app = await launch('--use-fake-device-for-media-stream')
  await app.settled()
  const found = await app.page.evaluate(async () => {
    const states = ['geolocation', 'notifications', 'clipboard-read', 'midi'].map(
      async (name) => (await navigator.permissions.query({ name })).state,
    )
    const named = (await navigator.mediaDevices.enumerateDevices()).filter(({ label }) => label)
    const speaker = named.findLast(({ kind }) => kind === 'audiooutput')
    const context = new AudioContext()
    await context.setSinkId(speaker.deviceId)
    return {
      states: await Promise.all(states),
      hasCamera: named.some(({ kind }) => kind === 'videoinput'),
      hasSpeaker: context.sinkId === speaker.deviceId,
      microphone: await navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => name),
    }
  })
  expect(found).toEqual({
    states: Array(4).fill('denied'),
    hasCamera: true,
    hasSpeaker: true,
    microphone: 'NotAllowedError',
  })
})

test('the page can write only where the person chose, and drag only what was made for that', async ({
  app,
}) => {
  const [work] = await app.works()
  const folder = scratchFolder()
  const path = join(folder, 'thesis.json')
  writeFileSync(path, '{ "chapters": 9 }')
  await app.electron.evaluate(({ webContents }) => {
    globalThis.dragged = []
    webContents.getAllWebContents()[0].startDrag = ({ file }) => void dragged.push(file)
  })

  for (const [name, request] of Object.entries({
    backUp: { path, overwrite: true },
    queueExport: { path, works: [work], options: { format: 'cultivar' } },
    exportProject: { path, project: 1 },
    saveCritic: { path, critic: 1 },
    saveShow: { path, plan: { name: 'A' } },
    newFiles: { out: folder, species: 'biomorph' },
  }))
    expect(await askFrom(app.page, name, request), name).toContain('was not chosen in a save dialog')
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['thesis.json'], '{ "chapters": 9 }'])

  const made = await askFrom(app.page, 'exportToDrag', { work })
  await app.page.evaluate(
    (files) => files.forEach((file) => bridge.dragOut(file, '')),
    [path, `${join(tmpdir(), 'cultivar-drag-a')}/..`, made],
  )
  await expect.poll(() => app.electron.evaluate(() => dragged)).toEqual([made])
})
