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
        { role: 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Breed',
      submenu: [
        ...items('breed', 'similar', 'fresh'),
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
        ...items('enlarge', 'keep'),
        line,
        ...items('play', 'tour'),
        line,
        { role: 'togglefullscreen' },
      ],
    },
  ])
}
