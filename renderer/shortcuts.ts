// Carries out commands, from the menus or from their keys.
import { commands, type Command } from '../electron/commands.ts'
import { chooseFiles } from './arrivals.svelte.ts'
import { autopilot } from './autopilot.svelte.ts'
import { critics } from './critics.svelte.ts'
import { listening } from './listening.svelte.ts'
import { notices, report } from './notices.svelte.ts'
import { session } from './session.svelte.ts'
import { setup } from './setup.svelte.ts'

const subjectOrFirst = (): number | undefined => session.subject ?? session.grid?.tiles[0].work

/** While an edit is on show, the stored work is not, so nothing may act on it. */
function unlessEditing(action: () => unknown): () => unknown {
  return () =>
    session.enlarged && session.drafts.has(session.enlarged)
      ? notices.show({ text: 'Apply or revert your edit first' })
      : action()
}

function breed(): Promise<unknown> {
  const { enlarged, picks } = session
  return enlarged && !picks.includes(enlarged) ? session.breedFrom(enlarged) : session.deal('breed')
}

/** The picks go together, unless the work in hand is another. */
function exportInHand(): void {
  const [work, { picks, enlarged }] = [subjectOrFirst(), session]
  if (work) session.exporting = !enlarged && picks.includes(work) ? picks : [work]
}

const actions: Record<Command, () => unknown> = {
  newProject: () => (session.choosingSpecies = true),
  open: chooseFiles,
  home: session.goHome,
  export: unlessEditing(exportInHand),
  show: () => setup.begin().catch(report),
  breed: unlessEditing(breed),
  similar: unlessEditing(() => session.deal('similar')),
  fresh: unlessEditing(() => session.deal('fresh')),
  back: () => session.step('previous'),
  forward: () => session.step('next'),
  subtler: () => session.nudgeStrength(-0.1),
  wilder: () => session.nudgeStrength(0.1),
  autopilot: autopilot.open,
  critics: critics.toggle,
  enlarge: () => (session.enlarged = session.enlarged ? undefined : subjectOrFirst()),
  play: listening.toggle,
  tour: listening.tour,
  keep: unlessEditing(() => session.subject && session.toggleKeep(session.subject)),
}

export function perform(command: Command): void {
  if (document.querySelector('dialog[open]')) return
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover()
  // Behind a screen that covers the studio, only commands that lead away from it apply.
  if ((critics.isOpen || setup.isOpen) && command !== 'open') {
    if (!commands[command].key.startsWith('CmdOrCtrl')) return
    setup.isOpen = false
    if (command !== 'critics') critics.isOpen = false
  }
  actions[command]()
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
  (target as Element).matches('textarea, select, [type=text], [type=number]')

export function handleKey(event: KeyboardEvent): void {
  const command = byKey.get(keyName(event))
  const target = event.target as Element
  if (!command || target.closest('dialog')) return
  if ((isTyping(event) || critics.isOpen || setup.isOpen) && !commands[command].key.startsWith('CmdOrCtrl'))
    return
  // In the studio Space always breeds, even if the last click left the focus on some button.
  if (command === 'breed' && (target.closest('[popover], aside') || !subjectOrFirst())) return
  event.preventDefault()
  if (!event.repeat) perform(command)
}
