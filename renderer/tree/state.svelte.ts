// Where the person is in the family tree, and what is selected.
import type { Answers, Size } from '../../engine/api.ts'
import type { Place } from '../../engine/api/lineage.ts'
import { within } from '../framing.ts'
import { Layout, type Fold } from './layout.ts'
import { COLUMN, LANE, pitchOf, type Camera, type Point } from './scene.ts'

const MOST_ZOOM = 4

export class TreeState {
  readonly tree: Answers['tree']
  size = $state.raw<Size>({ width: 0, height: 0 })
  camera = $state.raw<Camera>({ column: 0, lane: 0, zoom: 1 })
  layout: Layout
  selected: number
  /** Stretches that have been unfolded, and depths that have been visited. */
  opened = $state.raw<Fold[]>([])
  private visited: number[]

  constructor(tree: Answers['tree']) {
    this.tree = tree
    this.visited = [tree.here.depth]
    this.selected = $state(tree.work)
    this.layout = $state.raw(new Layout(tree.strands, this.visited))
  }

  private look({ column, lane, zoom }: Camera): void {
    const { columns, lanes } = this.layout
    this.camera = {
      zoom,
      column: within(column, 0, columns - 1),
      lane: within(lane, lanes[0] - 0.4, lanes[1] + 0.4),
    }
  }

  /** The depth at the middle of the screen stays there, unless another is named. */
  private layOut(depth?: number): void {
    const middle = this.layout.at(Math.round(this.camera.column))
    const held = depth ?? (typeof middle === 'number' ? middle : middle.first)
    const before = this.layout.columnOf(held)
    this.layout = new Layout(this.tree.strands, this.visited, this.opened)
    this.look({ ...this.camera, column: this.camera.column + this.layout.columnOf(held) - before })
  }

  unfold(fold: Fold): void {
    this.opened = [...this.opened, fold]
    this.layOut(fold.first)
  }

  refold = (): void => {
    this.opened = []
    this.layOut()
  }

  /** With the grid on show toward the right, and as much as fits of what led to it. */
  begin(): void {
    const [{ here }, { columns, lanes }] = [this.tree, this.layout]
    const zoom = within(this.size.height / LANE / Math.min(2.1, lanes[1] - lanes[0] + 1.1), 0.6, 1.1)
    /** As near to `wanted` as leaves no empty margin, or the middle if it all fits. */
    function filling(wanted: number, [low, high]: number[], span: number): number {
      const half = Math.min(span / 2 - 0.55, (high - low) / 2)
      return within(wanted, low + half, high - half)
    }
    this.look({
      zoom,
      column: filling(this.layout.columnOf(here.depth), [0, columns - 1], this.size.width / (COLUMN * zoom)),
      lane: filling(this.layout.runOf(here)!.lane, lanes, this.size.height / (LANE * zoom)),
    })
  }

  /** Brings a grid into view, out of its fold if need be. */
  reveal(place: Place): void {
    if (typeof this.layout.at(this.layout.columnOf(place.depth)) !== 'number') {
      this.visited = [this.tree.here.depth, place.depth]
      this.layOut()
    }
    const zoom = Math.max(this.camera.zoom, 0.6)
    const slack = Math.max(0, this.size.width / 2 / (COLUMN * zoom) - 1.5)
    const column = this.layout.columnOf(place.depth)
    this.look({
      zoom,
      column: within(this.camera.column, column - slack, column + slack),
      lane: this.layout.runOf(place)?.lane ?? 0,
    })
  }

  pan(by: Point): void {
    const { column, lane, zoom } = this.camera
    const pitch = pitchOf(zoom)
    this.look({ zoom, column: column - by.x / pitch.x, lane: lane - by.y / pitch.y })
  }

  private get wholeZoom(): number {
    const { columns, lanes } = this.layout
    return Math.min(
      1,
      this.size.width / (COLUMN * (columns + 0.5)) / 1.08,
      this.size.height / (LANE * (lanes[1] - lanes[0] + 1)),
    )
  }

  /** About a point, given from the middle of the screen. */
  zoom(ratio: number, about: Point = { x: 0, y: 0 }): void {
    const { column, lane, zoom: old } = this.camera
    const zoom = within(old * ratio, Math.min(old, this.wholeZoom), MOST_ZOOM)
    const [before, after] = [pitchOf(old), pitchOf(zoom)]
    this.look({
      zoom,
      column: column + about.x / before.x - about.x / after.x,
      lane: lane + about.y / before.y - about.y / after.y,
    })
  }

  showWhole = (): void => {
    const { columns, lanes } = this.layout
    this.look({ zoom: this.wholeZoom, column: (columns - 1) / 2, lane: (lanes[0] + lanes[1]) / 2 })
  }
}
