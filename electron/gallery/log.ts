// A show's log. At a megabyte it becomes show.old.log, in place of the one before.
import { join } from 'node:path'
import { app } from 'electron'
import log from 'electron-log/node.js'

export { log }

/** Gives the file's path. */
export function startLog(): string {
  const path = join(app.getPath('userData'), 'logs/show.log')
  // Left to itself, it looks for a name in the working folder's package.json, and writes nothing if there is none.
  log.transports.file.setAppName(app.name)
  log.transports.file.resolvePathFn = () => path
  log.transports.console.level = false
  // Electron would put up a dialog for these.
  process.on('uncaughtException', (error) => log.error(error))
  process.on('unhandledRejection', (error) => log.error(error))
  // A window asks several times a second, and one lasting fault must not push all else out of the log.
  let last = ''
  app.on('web-contents-created', (_, page) =>
    page.on('console-message', ({ level, message }) => {
      if (level === 'error' && message !== last) log.error((last = message))
    }),
  )
  return path
}
