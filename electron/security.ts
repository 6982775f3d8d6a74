// The window's confinement: it loads the app's own files and nothing else, and goes nowhere.
import { basename, join, normalize } from 'node:path'
import { app, protocol, session, type MediaAccessPermissionRequest, type ProtocolResponse } from 'electron'

const SCHEME = 'cultivar'
export const HOME_PAGE = `${SCHEME}://app/index.html`
export const GALLERY_PAGE = `${SCHEME}://app/gallery.html`
export const BACKSTAGE_PAGE = `${SCHEME}://app/backstage.html`

const PAGE_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

// A worker follows the policy sent with its own script, so only the camera's may read and run its model.
const CAMERA_WORKER = /^camera-thread-[\w-]+\.js$/
const CAMERA_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'"

function fileFor(url: string): ProtocolResponse {
  const path = join(import.meta.dirname, '../renderer', normalize(new URL(url).pathname))
  const policy = CAMERA_WORKER.test(basename(path)) ? CAMERA_POLICY : PAGE_POLICY
  return { path, headers: { 'content-security-policy': policy } }
}

/** Never the microphone, nor the screen, which asks with no types at all. */
function isOwnCamera({ requestingUrl, mediaTypes }: MediaAccessPermissionRequest): boolean {
  return requestingUrl.startsWith(`${SCHEME}://app/`) && mediaTypes?.join() === 'video'
}

/** Call before the app is ready. */
export function confine(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  // Chromium's own services do not pass through the session, but none can work without a name look-up.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
  app.once('ready', () => {
    const { defaultSession } = session
    // Its successor, `protocol.handle`, loads Node's whole fetch stack while the first page waits.
    protocol.registerFileProtocol(SCHEME, ({ url }, reply) => reply(fileFor(url)))
    defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
      decide({ cancel: !url.startsWith(`${SCHEME}:`) }),
    )
    defaultSession.setPermissionRequestHandler((_, permission, decide, details) =>
      decide(permission === 'clipboard-sanitized-write' || (permission === 'media' && isOwnCamera(details))),
    )
    // The spelling checker would download its dictionaries.
    defaultSession.setSpellCheckerLanguages([])
  })
}
