// A double click's first half often changes the screen. The second must not act on whatever appears beneath.

let first: Element | null = null

const controlOf = ({ target }: Event): Element | null => (target as Element).closest('button, label, .loupe')

export function guardDoubleClick(event: MouseEvent): void {
  if (event.detail < 2) first = controlOf(event)
  else if (controlOf(event) !== first) {
    event.stopPropagation()
    event.preventDefault()
  }
}
