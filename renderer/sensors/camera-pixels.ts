// Plain measurements of a frame's pixels.

export interface Grey {
  width: number
  height: number
  levels: Uint8Array
}

/** A face's centre and width, in pixels. */
export interface Box {
  x: number
  y: number
  size: number
}

const SAMPLES_A_SIDE = 20
const FURTHEST_SHIFT = 12
/** The least correlation that is still the same face. */
const LEAST_LIKENESS = 0.85

/** Each pixel is the mean of four, which is enough for halving a frame. Alpha is left alone. */
export function resize({ data, width, height }: ImageData, into: ImageData): void {
  const { data: result, width: columns, height: rows } = into
  const [across, down] = [width / columns, height / rows]
  for (let y = 0; y < rows; y++) {
    const upper = Math.floor((y + 0.25) * down) * width * 4
    const lower = Math.floor((y + 0.75) * down) * width * 4
    for (let x = 0; x < columns; x++) {
      const left = Math.floor((x + 0.25) * across) * 4
      const right = Math.floor((x + 0.75) * across) * 4
      for (let channel = 0; channel < 3; channel++) {
        const above = data[upper + left + channel] + data[upper + right + channel]
        const below = data[lower + left + channel] + data[lower + right + channel]
        result[(y * columns + x) * 4 + channel] = (above + below) >> 2
      }
    }
  }
}

export function greyOf(
  { data, width, height }: ImageData,
  levels: Uint8Array = new Uint8Array(width * height),
): Grey {
  for (let at = 0; at < levels.length; at++)
    levels[at] = (data[at * 4] + 2 * data[at * 4 + 1] + data[at * 4 + 2]) >> 2
  return { width, height, levels }
}

export function checksumOf({ levels }: Grey): number {
  let sum = 0
  for (let at = 0; at < levels.length; at++) sum = (Math.imul(sum, 31) + levels[at]) | 0
  return sum
}

/** The standard deviation among blocks, which averages away the noise that a camera makes in the dark. */
export function contrastOf({ width, height, levels }: Grey): number {
  const side = 8
  let [count, sum, squares] = [0, 0, 0]
  for (let top = 0; top + side <= height; top += side)
    for (let left = 0; left + side <= width; left += side) {
      let mean = 0
      for (let y = top; y < top + side; y++)
        for (let x = left; x < left + side; x++) mean += levels[y * width + x] / side ** 2
      count++
      sum += mean
      squares += mean ** 2
    }
  return Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2))
}

const halves = (all: number[]): number[][] => [all.slice(0, all.length >> 1), all.slice(all.length >> 1)]

function correlation(places: number[], now: Uint8Array, before: Uint8Array, offset: number): number {
  let [a, b, aa, bb, ab] = [0, 0, 0, 0, 0]
  for (const place of places) {
    const p = now[place]
    const q = before[place + offset]
    a += p
    b += q
    aa += p * p
    bb += q * q
    ab += p * q
  }
  const count = places.length
  return (count * ab - a * b) / (Math.sqrt((count * aa - a * a) * (count * bb - b * b)) || 1)
}

/**
 * Whether a face matches an earlier frame clearly better a little way off than where it is now.
 * The detector's boxes jitter by more than a still person sways, but a poster's pixels stay put, whatever
 * the noise and the light.
 */
export function hasShifted(box: Box, now: Grey, before: Grey): boolean {
  const { width, height } = now
  const reach = Math.min(Math.round(box.size / 4), FURTHEST_SHIFT)
  // Only the middle of the box, which holds no background.
  const along = (centre: number, limit: number): number[] =>
    Array.from({ length: SAMPLES_A_SIDE }, (_, step) =>
      Math.round(centre + 0.6 * box.size * (step / (SAMPLES_A_SIDE - 1) - 0.5)),
    ).filter((at) => at >= reach && at < limit - reach)
  const quarters = halves(along(box.y, height)).flatMap((rows) =>
    halves(along(box.x, width)).map((columns) => rows.flatMap((y) => columns.map((x) => y * width + x))),
  )
  const whole = quarters.flat()
  const match = (places: number[], offset: number): number =>
    correlation(places, now.levels, before.levels, offset)

  const inPlace = match(whole, 0)
  let [best, shift] = [Math.max(LEAST_LIKENESS, (1 + inPlace) / 2, inPlace + 0.005), 0]
  for (let down = -reach; down <= reach; down++)
    for (let across = -reach; across <= reach; across++) {
      const likeness = match(whole, down * width + across)
      if (likeness > best) [best, shift] = [likeness, down * width + across]
    }
  // A shoulder swaying before a poster shifts too, but leaves part of the face behind.
  return shift !== 0 && quarters.every((quarter) => match(quarter, shift) > match(quarter, 0) - 0.005)
}
