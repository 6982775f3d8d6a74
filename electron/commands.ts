// What the menus and the keyboard can ask of the window. The menus show these keys; the window handles them.

export const commands = {
  newProject: { label: 'New Project…', key: 'CmdOrCtrl+N' },
  open: { label: 'Open…', key: 'CmdOrCtrl+O' },
  home: { label: 'All Projects', key: 'CmdOrCtrl+Shift+H' },
  show: { label: 'Set Up a Show…', key: 'CmdOrCtrl+Shift+G' },
  export: { label: 'Export…', key: 'CmdOrCtrl+E' },
  breed: { label: 'Breed', key: 'Space' },
  similar: { label: 'More Like These', key: 'M' },
  fresh: { label: 'Fresh Blood', key: 'F' },
  back: { label: 'Back', key: 'Backspace' },
  forward: { label: 'Forward', key: 'Shift+Backspace' },
  subtler: { label: 'Subtler', key: '[' },
  wilder: { label: 'Wilder', key: ']' },
  autopilot: { label: 'Autopilot…', key: 'CmdOrCtrl+Shift+A' },
  critics: { label: 'Critics', key: 'CmdOrCtrl+Shift+C' },
  enlarge: { label: 'Large View', key: 'L' },
  play: { label: 'Play or Pause Music', key: 'P' },
  tour: { label: 'Play All in Turn', key: 'A' },
  keep: { label: 'Keep', key: 'K' },
} as const

export type Command = keyof typeof commands
