// Runs development tools in Electron's Node, which is the runtime that ships.
import { dirname } from 'node:path'
import { ELECTRON_LIBRARIES, ensurePackages } from './debian.js'
import { setUp } from './index.js'
import { run } from './process.js'

/** The tests check exports with these. */
const OUTSIDE_READERS = ['admesh', 'ffmpeg', 'imagemagick', 'librsvg2-bin', 'pngcheck', 'poppler-utils']

export async function tools() {
  const headless = process.platform === 'linux' && !process.env.DISPLAY
  const electron = await setUp()
  ensurePackages([...ELECTRON_LIBRARIES, ...OUTSIDE_READERS, ...(headless ? ['xvfb', 'xauth'] : [])])
  const env = {
    CULTIVAR_SEED: process.env.CULTIVAR_SEED ?? '1',
    ELECTRON_OVERRIDE_DIST_PATH: dirname(electron).replace(/\/Electron\.app\/.*/, ''),
  }
  const start = (command, display, extra) => {
    const [program, ...args] = [
      ...(display && headless ? ['xvfb-run', '-a', '-s', '-screen 0 2560x1600x24'] : []),
      ...command,
    ]
    run(program, args, { stdio: 'inherit', env: { ...env, ...extra } })
  }
  return {
    node: (args, { display = false } = {}) => start([process.execPath, ...args], display),
    electronNode: (args, { display = false } = {}) =>
      start([electron, '--disable-warning=ExperimentalWarning', ...args], display, {
        ELECTRON_RUN_AS_NODE: '1',
      }),
  }
}
