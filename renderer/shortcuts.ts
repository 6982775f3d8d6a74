// Carries out commands, from the menus or from their keys.
import { commands, type Command } from '../electron/commands.ts'
import { session } from './session.svelte.ts'

const onSubject = (action: (work: number) => unknown) => (): unknown =>
  session.subject && action(session.subject)

const actions: Record<Command, () => unknown> = {
  newProject: () => (session.choosingSpecies = true),
  open: session.chooseFiles,
  home: session.goHome,
  export: onSubject((work) => (session.exporting = work)),
  breed: () =>
    session.enlarged && session.picks.length === 0
      ? session.breedFrom(session.enlarged)
      : session.deal('breed'),
  similar: () => session.deal('similar'),
  fresh: () => session.deal('fresh'),
  back: () => session.step('previous'),
  forward: () => session.step('next'),
  subtler: () => session.nudgeStrength(-0.1),
  wilder: () => session.nudgeStrength(0.1),
  enlarge: () => (session.enlarged = session.enlarged ? undefined : session.subject),
  keep: onSubject(session.toggleKeep),
}

export function perform(command: Command): void {
  if (!document.querySelector('dialog[open]')) actions[command]()
}

function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key
  return [(ctrlKey || metaKey) && 'CmdOrCtrl', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+')
}

const byKey = new Map<string, Command>([
  ...Object.entries(commands).map(([command, { key }]) => [key, command as Command] as const),
  ['CmdOrCtrl+Z', 'back'],
  ['CmdOrCtrl+Shift+Z', 'forward'],
  ['Alt+ArrowLeft', 'back'],
  ['Alt+ArrowRight', 'forward'],
])

export const isTyping = ({ target }: Event): boolean =>
  (target as Element).matches('textarea, [type=text], [type=number]')

export function handleKey(event: KeyboardEvent): void {
  const command = byKey.get(keyName(event))
  const target = event.target as Element
  if (!command || isTyping(event) || target.closest('dialog')) return
  // In the studio Space always breeds, even if the last click left the focus on some button.
  if (command === 'breed' && (target.closest('[popover], aside') || !session.subject)) return
  event.preventDefault()
  if (!event.repeat) perform(command)
}
