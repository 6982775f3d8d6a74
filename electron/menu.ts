import { Menu, type MenuItemConstructorOptions, type WebContents } from 'electron'
import { commands, type Command } from './commands.ts'

export function buildMenu(page: WebContents): Menu {
  const line = { type: 'separator' } as const
  const items = (...names: Command[]): MenuItemConstructorOptions[] =>
    names.map((id) => ({
      id,
      label: commands[id].label,
      accelerator: commands[id].key,
      registerAccelerator: false,
      click: () => page.send('command', id),
    }))
  return Menu.buildFromTemplate([
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        ...items('newProject', 'open', 'home'),
        line,
        ...items('export', 'show'),
        line,
        ...items('backUp', 'restore'),
        line,
        { role: 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...items('undo', 'redo'),
        line,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&Breed',
      submenu: [
        ...items('breed', 'similar', 'fresh'),
        line,
        ...items('further', 'blend', 'drift', 'surprise'),
        line,
        ...items('reroll', 'lock'),
        line,
        ...items('subtler', 'wilder'),
        line,
        ...items('back', 'forward'),
        line,
        ...items('autopilot', 'critics'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...items('enlarge', 'genes', 'keep'),
        line,
        ...items('tree', 'collection'),
        line,
        ...items('play', 'tour'),
        line,
        ...items('shortcuts'),
        { role: 'togglefullscreen' },
      ],
    },
  ])
}
