/** For a screen that covers another: it takes the focus, and gives it back when it goes. */
export function holdFocus(section: HTMLElement): () => void {
  const before = document.activeElement as HTMLElement | null
  section.focus()
  return () => queueMicrotask(() => before?.focus())
}
