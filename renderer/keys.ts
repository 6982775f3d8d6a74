// What every handler of keys needs to know.

export const TEXT_FIELDS = 'textarea, [type=text], [type=search], [type=number]'

export const isTyping = ({ target }: Event): boolean => (target as Element).matches(`select, ${TEXT_FIELDS}`)

/** A dialog has the keys to itself. */
export const isDialogOpen = (): boolean => !!document.querySelector('dialog[open]')

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

export const arrowOf = ({ key }: KeyboardEvent): [across: number, down: number] | undefined => ARROWS[key]

/** How many places an arrow moves through a grid, or 0 for any other key. */
export function stepOf(event: KeyboardEvent, columns: number): number {
  const [across, down] = arrowOf(event) ?? [0, 0]
  return across + down * columns
}
