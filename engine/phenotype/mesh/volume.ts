// A sampled field in space, negative inside a solid, and ways to read and add to one.
import type { Vector } from './vector.ts'

export interface Volume {
  size: Vector
  /** Where the first sample lies, and the gap between samples. */
  origin: Vector
  cell: number
  /** x varies fastest. The outermost samples are always outside. */
  values: Float32Array
}

export interface Ball {
  at: Vector
  radius: number
}

export function positionOf({ size: [nx, ny], origin, cell }: Volume, index: number): Vector {
  const cells = [index % nx, Math.floor(index / nx) % ny, Math.floor(index / (nx * ny))]
  return [origin[0] + cells[0] * cell, origin[1] + cells[1] * cell, origin[2] + cells[2] * cell]
}

/** Between samples, for a point given in cells. */
export function valueAt(
  { size, values }: Pick<Volume, 'size' | 'values'>,
  x: number,
  y: number,
  z: number,
): number {
  const [i, j, k] = [x | 0, y | 0, z | 0]
  if (x < 0 || y < 0 || z < 0 || i >= size[0] - 1 || j >= size[1] - 1 || k >= size[2] - 1) return 1
  const row = size[0]
  let sum = 0
  for (let layer = 0, at = i + row * (j + size[1] * k); layer < 2; layer++, at += row * size[1]) {
    const near = values[at] + (values[at + 1] - values[at]) * (x - i)
    const far = values[at + row] + (values[at + row + 1] - values[at + row]) * (x - i)
    sum += (near + (far - near) * (y - j)) * (layer ? z - k : 1 - z + k)
  }
  return sum
}

/** Adds everything that a ball sweeps through on its way to becoming another. */
export function addSweep({ size, origin, cell, values }: Volume, from: Ball, to = from): void {
  const [ax, ay, az] = from.at.map((part, axis) => (part - origin[axis]) / cell)
  const [dx, dy, dz] = to.at.map((part, axis) => (part - from.at[axis]) / cell)
  const [radius, growth] = [from.radius / cell, (to.radius - from.radius) / cell]
  const reach = radius + Math.max(0, growth) + 1.5
  const span = (start: number, by: number, axis: number): number[] => [
    Math.max(1, Math.ceil(start + Math.min(0, by) - reach)),
    Math.min(size[axis] - 2, Math.floor(start + Math.max(0, by) + reach)),
  ]
  const [[x0, x1], [y0, y1], [z0, z1]] = [span(ax, dx, 0), span(ay, dy, 1), span(az, dz, 2)]
  const perLength = 1 / (dx * dx + dy * dy + dz * dz + 1e-9)
  for (let z = z0; z <= z1; z++) {
    for (let y = y0; y <= y1; y++) {
      for (let x = x0, at = x0 + size[0] * (y + size[1] * z); x <= x1; x++, at++) {
        // Deep inside, nothing can change.
        if (values[at] < -2 * cell) continue
        const [u, v, w] = [x - ax, y - ay, z - az]
        const t = Math.min(1, Math.max(0, (u * dx + v * dy + w * dz) * perLength))
        const distance =
          (Math.sqrt((u - t * dx) ** 2 + (v - t * dy) ** 2 + (w - t * dz) ** 2) - radius - t * growth) * cell
        if (distance < values[at]) values[at] = distance
      }
    }
  }
}

/** Resamples one axis with Catmull-Rom splines. `inner` is the stride of that axis. */
function resampleAxis(values: Float32Array, inner: number, count: number, places: number[]): Float32Array {
  const outer = values.length / (inner * count)
  const result = new Float32Array(inner * places.length * outer)
  places.forEach((place, to) => {
    const whole = Math.floor(place)
    const t = place - whole
    const [a, b, c, d] = [-1, 0, 1, 2].map((step) => inner * Math.min(count - 1, Math.max(0, whole + step)))
    const [wa, wd] = [(-t * (1 - t) ** 2) / 2, (-t * t * (1 - t)) / 2]
    const wb = 1 + t * t * (1.5 * t - 2.5)
    const wc = 1 - wa - wb - wd
    for (let block = 0; block < outer; block++) {
      let target = inner * (to + places.length * block)
      for (let at = inner * count * block, end = at + inner; at < end; at++) {
        const near = values[at + b]
        const far = values[at + c]
        const curved = wa * values[at + a] + wb * near + wc * far + wd * values[at + d]
        // An overshoot across zero would make material, or a void, out of nothing.
        result[target++] = curved * near < 0 && curved * far < 0 ? near : curved
      }
    }
  })
  return result
}

/** The field at another lattice's samples, smoothly. */
export function resample(source: Volume, { size, origin, cell }: Omit<Volume, 'values'>): Float32Array {
  let { values } = source
  let inner = 1
  for (const axis of [0, 1, 2]) {
    const places = Array.from(
      { length: size[axis] },
      (_, at) => (origin[axis] + at * cell - source.origin[axis]) / source.cell,
    )
    values = resampleAxis(values, inner, source.size[axis], places)
    inner *= size[axis]
  }
  return values
}
