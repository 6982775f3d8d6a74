// The little linear algebra that fitting needs. A symmetric or triangular matrix is the rows of its lower half.

export type Triangle = Float64Array[]

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  // Four sums run side by side in the processor, where one would wait on itself.
  let first = 0
  let second = 0
  let third = 0
  let fourth = 0
  let at = 0
  for (; at + 3 < length; at += 4) {
    first += a[at] * b[at]
    second += a[at + 1] * b[at + 1]
    third += a[at + 2] * b[at + 2]
    fourth += a[at + 3] * b[at + 3]
  }
  for (; at < length; at++) first += a[at] * b[at]
  return first + second + third + fourth
}

/** Adds a multiple of `step` to `sum`, in place. */
export function addTo(sum: Float64Array, step: Float64Array, times: number): Float64Array {
  for (let at = 0; at < step.length; at++) sum[at] += times * step[at]
  return sum
}

export function momentsOf(values: ArrayLike<number>): { mean: number; spread: number } {
  let [sum, squares] = [0, 0]
  for (let at = 0; at < values.length; at++) sum += values[at]
  const mean = sum / Math.max(1, values.length)
  for (let at = 0; at < values.length; at++) squares += (values[at] - mean) ** 2
  return { mean, spread: Math.sqrt(squares / Math.max(1, values.length)) }
}

/** The correlation of two lists that are already centred; 0 if either is all zero. */
export const cosine = (a: Float64Array, b: Float64Array): number =>
  dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1)

export function productsOf<T>(items: readonly T[], product: (a: T, b: T) => number): Triangle {
  return items.map((item, row) => {
    const products = new Float64Array(row + 1)
    for (let column = 0; column <= row; column++) products[column] = product(item, items[column])
    return products
  })
}

/** The Cholesky factor L of a positive semi-definite matrix with a positive ridge added to its diagonal. */
export function factor(matrix: Triangle, ridge: (at: number) => number): Triangle {
  const lower: Triangle = []
  for (let at = 0; at < matrix.length; at++) {
    const row = matrix[at].slice()
    for (let column = 0; column < at; column++)
      row[column] = (row[column] - dot(row, lower[column], column)) / lower[column][column]
    row[at] = Math.sqrt(Math.max(0, row[at] - dot(row, row, at)) + ridge(at))
    lower.push(row)
  }
  return lower
}

/** Solves L x = b. */
export function forward(lower: Triangle, b: Float64Array): Float64Array {
  const x = new Float64Array(b.length)
  for (let at = 0; at < x.length; at++) x[at] = (b[at] - dot(lower[at], x, at)) / lower[at][at]
  return x
}

/** Solves Lᵀ x = b. */
export function backward(lower: Triangle, b: Float64Array): Float64Array {
  const x = b.slice()
  for (let at = x.length - 1; at >= 0; at--) {
    const value = x[at] / lower[at][at]
    addTo(x, lower[at], -value)
    x[at] = value
  }
  return x
}

/** The diagonal of the inverse of L Lᵀ. */
export function inverseDiagonal(lower: Triangle): Float64Array {
  const diagonal = new Float64Array(lower.length)
  const x = new Float64Array(lower.length)
  for (let start = 0; start < lower.length; start++) {
    x[start] = 1 / lower[start][start]
    diagonal[start] = x[start] ** 2
    for (let at = start + 1; at < lower.length; at++) {
      const row = lower[at]
      let sum = 0
      for (let column = start; column < at; column++) sum += row[column] * x[column]
      x[at] = -sum / row[at]
      diagonal[start] += x[at] * x[at]
    }
  }
  return diagonal
}
