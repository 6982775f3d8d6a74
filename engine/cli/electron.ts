// Starts the app itself, for commands that need Chromium.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { join } from 'node:path'

export function checkDisplay(need: string): void {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error(`${need} needs a display, and there is none; on a server, use xvfb-run`)
}

export function spawnApp(args: string[], options: SpawnOptions): ChildProcess {
  // Chromium's sandbox refuses to start as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  return spawn(process.execPath, [...asRoot, join(import.meta.dirname, '../..'), ...args], {
    ...options,
    env,
  })
}
