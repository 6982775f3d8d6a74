// Carries out commands, from the menus or from their keys.
import { commands, type Command } from '../electron/commands.ts'
import { chooseFiles } from './arrivals.svelte.ts'
import { autopilot } from './autopilot.svelte.ts'
import { critics } from './critics.svelte.ts'
import { drafts } from './drafts.svelte.ts'
import { isFocusMeant } from './focus.ts'
import { isDialogOpen, isTyping, TEXT_FIELDS } from './keys.ts'
import { listening } from './listening.svelte.ts'
import { notices, report } from './notices.svelte.ts'
import * as breeding from './breeding.ts'
import * as projects from './projects.ts'
import * as undoing from './undoing.ts'
import { session } from './session.svelte.ts'
import { setup } from './setup.svelte.ts'
import { upkeep } from './upkeep.svelte.ts'

const subjectOrFirst = (): number | undefined =>
  session.subject ?? (session.cover ? undefined : session.grid?.tiles[0].work)

/** While an edit is on show, the stored work is not, so nothing may act on it. */
function unlessEditing(action: () => unknown): () => unknown {
  return () => (session.draft ? notices.show({ text: 'Apply or revert your edit first' }) : action())
}

function breed(): Promise<unknown> {
  const { enlarged, picks } = session
  return enlarged && (session.cover || !picks.includes(enlarged))
    ? breeding.breedFrom(enlarged)
    : breeding.deal('breed')
}

/** The picks go together, unless the work in hand is another. */
function exportInHand(): void {
  const [work, { picks, enlarged, selected }] = [subjectOrFirst(), session]
  if (!work && selected.length > 0) session.exporting = selected
  if (work) session.exporting = !enlarged && picks.includes(work) ? picks : [work]
}

/** For commands that act on one tile of the grid. */
function onTile(action: (work: number) => unknown): () => unknown {
  return unlessEditing(() => {
    const { subject, grid } = session
    if (subject && session.isOnGrid(subject)) action(subject)
    else if (grid) notices.show({ text: 'Point at a tile or pick one first' })
  })
}

function blend(): void {
  if (session.picks.length === 2) session.morphing = { works: session.picks, isLine: false }
  else if (session.grid) notices.show({ text: 'Pick the two works to blend first' })
}

function toggleCover(cover: typeof session.cover): void {
  session.enlarged = undefined
  session.cover = session.cover === cover || (cover === 'tree' && !session.grid) ? undefined : cover
}

/** An edit that has not been applied is the first thing to undo. */
const retrace = (way: 'undo' | 'redo') => (): unknown =>
  (session.mayEdit && drafts.retrace(session.enlarged!, way)) || undoing.retrace(way)

const actions: Record<Command, () => unknown> = {
  newProject: () => (session.choosingSpecies = true),
  open: chooseFiles,
  home: projects.goHome,
  export: unlessEditing(exportInHand),
  show: () => setup.begin().catch(report),
  breed: unlessEditing(breed),
  similar: unlessEditing(() => breeding.deal('similar')),
  fresh: unlessEditing(() => breeding.deal('fresh')),
  backUp: () => upkeep.backUp().catch(report),
  restore: () => (upkeep.isRestoring = true),
  undo: retrace('undo'),
  redo: retrace('redo'),
  further: onTile((work) => breeding.deal('further', [work])),
  blend: unlessEditing(blend),
  drift: unlessEditing(() => {
    const { picks, subject, grid } = session
    const hasParents = picks.length > 0 || grid?.tiles.some(({ isParent }) => isParent)
    return breeding.deal('drift', hasParents || !subject ? undefined : [subject])
  }),
  surprise: unlessEditing(() => breeding.deal('surprise')),
  reroll: onTile(breeding.reroll),
  lock: onTile(breeding.toggleLock),
  genes() {
    session.panel = session.enlarged && session.panel === 'genes' ? undefined : 'genes'
    session.enlarged = subjectOrFirst()
  },
  tree: () => toggleCover('tree'),
  collection: () => toggleCover('collection'),
  shortcuts: () => (session.showsShortcuts = true),
  back: () => breeding.step('previous'),
  forward: () => breeding.step('next'),
  subtler: () => breeding.nudgeStrength(-0.1),
  wilder: () => breeding.nudgeStrength(0.1),
  autopilot: autopilot.open,
  critics: critics.toggle,
  enlarge: () => (session.enlarged = session.enlarged ? undefined : subjectOrFirst()),
  play: listening.toggle,
  tour: listening.tour,
  keep: unlessEditing(() => session.subject && breeding.toggleKeep(session.subject)),
}

/** The plain keys that mean something over the tree and the collection. */
const OVER_COVERS: Command[] = ['tree', 'collection', 'shortcuts']
const IN_LARGE_VIEW: Command[] = ['breed', 'enlarge', 'genes', 'keep', 'play']

function applies(command: Command): boolean {
  if (commands[command].key.startsWith('CmdOrCtrl')) return true
  if (critics.isOpen || setup.isOpen) return false
  return (
    !session.cover || OVER_COVERS.includes(command) || (!!session.enlarged && IN_LARGE_VIEW.includes(command))
  )
}

export function perform(command: Command): void {
  if (/undo|redo/.test(command) && document.activeElement?.matches(TEXT_FIELDS))
    return void document.execCommand(command)
  if (isDialogOpen() || !applies(command)) return
  document.querySelector<HTMLElement>('[popover=auto]:popover-open')?.hidePopover()
  if ((critics.isOpen || setup.isOpen) && command !== 'open') {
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
  ['Shift+?', 'shortcuts'],
  ['CmdOrCtrl+Y', 'redo'],
  ['Alt+ArrowLeft', 'back'],
  ['Alt+ArrowRight', 'forward'],
])

const PRESSED_BY_SPACE = 'button:not(.pick), summary'

export function handleKey(event: KeyboardEvent): void {
  const command = byKey.get(keyName(event))
  const target = event.target as Element
  if (!command || target.closest('dialog')) return
  if (!applies(command) || (isTyping(event) && !commands[command].key.startsWith('CmdOrCtrl'))) return
  // Space breeds even if the last click left the focus on some button, but presses one that Tab has reached.
  const isPress = target.closest('[popover], aside') || (isFocusMeant() && target.matches(PRESSED_BY_SPACE))
  if (command === 'breed' && (isPress || !subjectOrFirst())) return
  event.preventDefault()
  if (!event.repeat) perform(command)
}

export function closeCoverOnEscape(event: KeyboardEvent): void {
  const isBeneath = session.enlarged || critics.isOpen || setup.isOpen || isDialogOpen()
  if (event.key !== 'Escape' || event.defaultPrevented || isBeneath) return
  if (isTyping(event)) (event.target as HTMLElement).blur()
  else session.cover = undefined
}
