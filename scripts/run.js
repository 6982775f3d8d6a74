// Runs a TypeScript script in Electron's Node, after set-up and with a display.
import { say } from './setup/process.js'
import { tools } from './setup/tools.js'

try {
  ;(await tools()).electronNode(process.argv.slice(2), { display: true })
} catch (error) {
  say(error.message)
  process.exitCode = 1
}
