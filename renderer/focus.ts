// Where the keyboard's focus goes as screens, dialogs and popovers come and go.
import { stepOf } from './keys.ts'

/** Gives the focus back to what had it, or else to the popover's button that hid it, or else to the screen. */
function returnTo(before: Element | null): void {
  const popover = before?.closest('[popover]')
  const opener = popover && document.querySelector(`[popovertarget="${popover.id}"]`)
  for (const each of [before, opener, ...document.querySelectorAll('.covering, main[tabindex]')]) {
    if (document.activeElement !== document.body) return
    ;(each as HTMLElement | null)?.focus({ preventScroll: true })
  }
}

/** For a dialog, or a screen that covers another: it takes the focus, and gives it back when it goes. */
export function holdFocus(cover: HTMLElement): () => void {
  const before = document.activeElement
  if (cover instanceof HTMLDialogElement) cover.showModal()
  else cover.focus()
  return () => queueMicrotask(() => returnTo(before))
}

/** For a screen that takes the place of another, which took the focus away with it. */
export function catchFocus(screen: HTMLElement): void {
  if (document.activeElement === document.body) screen.focus()
}

/** For a popover: it closes rather than hide the focus, and the arrows move through its entries. */
export function popup(popover: HTMLElement): () => void {
  const stop = new AbortController()
  const isOpen = (): boolean => popover.matches(':popover-open')

  function leave({ target }: FocusEvent): void {
    const isOwn = (target as Element).closest(`#${popover.id}, [popovertarget="${popover.id}"]`)
    if (isOpen() && !isOwn) popover.hidePopover()
  }

  function move(event: KeyboardEvent): void {
    const step = isOpen() && stepOf(event, 1)
    const entries = step ? [...popover.querySelectorAll<HTMLElement>('.entry:enabled')] : []
    if (!step || entries.length === 0) return
    event.preventDefault()
    event.stopPropagation()
    const at = entries.indexOf(event.target as HTMLElement)
    entries.at(at < 0 ? Math.min(0, step) : (at + step) % entries.length)!.focus()
  }

  document.addEventListener('focusin', leave, { signal: stop.signal })
  document.addEventListener('keydown', move, { signal: stop.signal })
  return () => stop.abort()
}

let isTabbing = false
addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), { capture: true })
addEventListener('pointerdown', () => (isTabbing = false), { capture: true })

/** Whether the focus is where Tab has taken it, and not merely where the last click left it. */
export const isFocusMeant = (): boolean => isTabbing
