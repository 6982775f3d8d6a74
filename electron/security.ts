// The window's confinement: it loads the app's own files and nothing else, and goes nowhere.
import { basename, join, normalize } from 'node:path'
import {
  app,
  protocol,
  session,
  type Event,
  type MediaAccessPermissionRequest,
  type ProtocolResponse,
} from 'electron'

const SCHEME = 'cultivar'
const OWN = `${SCHEME}://app/`
export const HOME_PAGE = `${OWN}index.html`
export const GALLERY_PAGE = `${OWN}gallery.html`
export const BACKSTAGE_PAGE = `${OWN}backstage.html`

const PAGE_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

// A worker follows the policy sent with its own script, so only the camera's may read and run its model.
const CAMERA_WORKER = /^camera-thread-[\w-]+\.js$/
const CAMERA_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'"

/** Among Chromium's network errors. */
const NOT_FOUND = -6

function fileFor(url: string): ProtocolResponse {
  if (!url.startsWith(OWN)) return { error: NOT_FOUND }
  const path = join(import.meta.dirname, '../renderer', normalize(new URL(url).pathname))
  const policy = CAMERA_WORKER.test(basename(path)) ? CAMERA_POLICY : PAGE_POLICY
  return { path, headers: { 'content-security-policy': policy } }
}

/** Never the microphone, nor the screen, which asks with no types at all. */
function isOwnCamera({ requestingUrl, mediaTypes }: MediaAccessPermissionRequest): boolean {
  return requestingUrl.startsWith(OWN) && mediaTypes?.join() === 'video'
}

/** Without `media`, cameras and speakers have no names to be chosen by. Turning one on is a request, not a check. */
const MAY_CHECK = ['media', 'speaker-selection', 'clipboard-sanitized-write']

/** Call before the app is ready. */
export function confine(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  // Chromium's own services do not pass through the session, but none can work without a name look-up.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  const refuse = (event: Event): void => event.preventDefault()
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', refuse)
    contents.on('will-attach-webview', refuse)
    // WebRTC heeds neither the page's policy nor the session, and needs no name to send to an address.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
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
    defaultSession.setPermissionCheckHandler((_, permission) => MAY_CHECK.includes(permission))
    defaultSession.on('will-download', refuse)
    // The spelling checker would download its dictionaries.
    defaultSession.setSpellCheckerLanguages([])
  })
}
