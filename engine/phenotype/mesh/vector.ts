// Points and directions in space, with y upward.

export type Vector = readonly [x: number, y: number, z: number]

export const times = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by]
/** `a`, moved along `b`. */
export const along = (a: Vector, b: Vector, by: number): Vector => [
  a[0] + b[0] * by,
  a[1] + b[1] * by,
  a[2] + b[2] * by,
]
export const apart = (a: Vector, b: Vector): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2)

/** Turns two perpendicular directions in their own plane, the first toward the second. */
export function turnPair(a: Vector, b: Vector, turns: number): [Vector, Vector] {
  const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)]
  return [along(times(a, cos), b, sin), along(times(b, cos), a, -sin)]
}
