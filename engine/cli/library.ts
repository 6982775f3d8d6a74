// `cultivar library`: checking, backing up and restoring.
import type { Command } from 'commander'
import type { Ask } from '../api.ts'
import { report } from './report.ts'

const JSON_OPTION = ['--json', 'print the result as JSON'] as const

export function addLibraryCommands(program: Command, ask: Ask): void {
  const library = program.command('library').description('check, back up or restore the library')

  library
    .command('check')
    .description('read the whole library, and report any damage')
    .option(...JSON_OPTION)
    .action(async ({ json }) => {
      const checkup = await ask('checkLibrary', {})
      const { ok, works, generations, faults } = checkup
      console.log(
        json
          ? JSON.stringify(checkup)
          : `${ok ? 'sound' : 'damaged'}: ${works} works, ${generations} generations`,
      )
      const [latest] = ok ? [] : await ask('backups', {})
      const advice = latest
        ? [`"cultivar library restore" can put back the last good backup, ${latest.path}`]
        : []
      report({ failures: [...faults, ...advice] })
    })

  library
    .command('backup')
    .description('copy the library, even while it is in use')
    .option('--out <FILE>', 'where to write it (default: among the automatic backups)')
    .option('--overwrite', 'replace a file of that name')
    .option(...JSON_OPTION)
    .action(async ({ out, overwrite, json }) => {
      const path = await ask('backUp', { path: out, overwrite })
      console.log(json ? JSON.stringify({ ok: true, path }) : path)
    })

  library
    .command('restore')
    .description('put a backup in the library’s place, and set the library aside')
    .argument('[FILE]', 'default: the last automatic backup')
    .action(async (file?: string) => {
      const path = file ?? (await ask('backups', {})).at(0)?.path
      if (!path) throw new Error('the library has no automatic backup; name a file to restore')
      const aside = await ask('restore', { path })
      console.log(`restored ${path}${aside ? `; the library that was there is now ${aside}` : ''}`)
    })
}
