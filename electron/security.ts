// The window's confinement: it loads the app's own files and nothing else, and goes nowhere.
import { readFile } from 'node:fs/promises'
import { extname, join, normalize } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'cultivar'
export const HOME_PAGE = `${SCHEME}://app/index.html`
export const GALLERY_PAGE = `${SCHEME}://app/gallery.html`
export const BACKSTAGE_PAGE = `${SCHEME}://app/backstage.html`

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

async function serve({ url }: Request): Promise<Response> {
  const path = join(import.meta.dirname, '../renderer', normalize(new URL(url).pathname))
  const headers = { 'content-type': TYPES[extname(path)], 'content-security-policy': POLICY }
  return readFile(path).then(
    (bytes) => new Response(bytes, { headers }),
    () => new Response(null, { status: 404 }),
  )
}

/** Call before the app is ready. */
export function confine(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  // Chromium's own services do not pass through the session, but none can work without a name look-up.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
  app.once('ready', () => {
    const { defaultSession } = session
    protocol.handle(SCHEME, serve)
    defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
      decide({ cancel: !url.startsWith(`${SCHEME}:`) }),
    )
    defaultSession.setPermissionRequestHandler((_, permission, decide) =>
      decide(permission === 'clipboard-sanitized-write'),
    )
    // The spelling checker would download its dictionaries.
    defaultSession.setSpellCheckerLanguages([])
  })
}
