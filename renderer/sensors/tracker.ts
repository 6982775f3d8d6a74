// Turns the faces in each frame into viewers. A track is only a place and a few times: nothing in it
// describes a person, so someone who leaves and comes back is someone new.

/** Centre and width, as shares of the frame. The width is nearer the whole head's than the face's. */
interface Place {
  x: number
  y: number
  size: number
}

export interface Face extends Place {
  /** Its pixels have shifted lately, as a poster's never do. */
  moved: boolean
}

export interface Viewer extends Place {
  /** Lasts while one person stays, and is never used again. */
  id: number
}

interface Track extends Place {
  /** Frame widths a second. */
  speed: number
  seen: number
  /** When it first appeared or last showed life. */
  stillSince: number
  /** The latest times at which it moved. */
  moves: number[]
  /** Set while it counts as a person. */
  id?: number
}

/** A viewer is still reported for this long without being seen. All times are in seconds. */
const BRIDGE = 1.5
/** After looking away for up to this long, a viewer gets the same id back. */
const RETURN = 4
/** So many moves within so long are a sign of life, which no ghost or stray match gives. */
const MOVES = 3
const MOVES_WITHIN = 5
/** Nobody stands for this long without swaying by a pixel. */
const STILLEST = 30
/** A face that has shown no life for this long is a poster, remembered even while a crowd hides it. */
const POSTER_AFTER = 5
const POSTER_MEMORY = 600
/** How far a face may be from where it was expected, in its own widths. */
const REACH = 1.5
const POSTER_REACH = 0.35

const isPoster = (track: Track): boolean =>
  track.id === undefined && track.seen - track.stillSince > POSTER_AFTER

/** Above 1, they cannot be the same. */
function mismatch(track: Track, face: Face, now: number): number {
  const unseen = now - track.seen
  const x = track.x + track.speed * Math.min(unseen, 1)
  const distance = Math.hypot(face.x - x, face.y - track.y) / track.size
  const growth = Math.abs(Math.log(face.size / track.size))
  // A poster has first claim on a still face in its place, and none on any other.
  if (isPoster(track))
    return distance > POSTER_REACH || growth > 0.35 ? Infinity : face.moved ? 0.9 : distance - 1
  // Between near equals, prefer the track that was seen last, and one that is already a viewer.
  return distance / REACH + growth / 2 + 0.04 * unseen + (track.id === undefined ? 0.1 : 0)
}

export class Tracker {
  private tracks: Track[] = []
  private readonly nextId: () => number

  constructor(nextId: () => number) {
    this.nextId = nextId
  }

  update(faces: Face[], now: number): Viewer[] {
    this.tracks = this.tracks.filter(
      (track) => now - track.seen <= (isPoster(track) ? POSTER_MEMORY : RETURN),
    )
    const pairs = this.tracks
      .flatMap((track) => faces.map((face) => ({ track, face, cost: mismatch(track, face, now) })))
      .filter(({ cost }) => cost <= 1)
      .sort((a, b) => a.cost - b.cost)
    const taken = new Set<Track | Face>()
    for (const { track, face } of pairs) {
      if (taken.has(track) || taken.has(face)) continue
      taken.add(track).add(face)
      this.follow(track, face, now)
    }
    for (const { x, y, size, moved } of faces.filter((face) => !taken.has(face)))
      this.tracks.push({ x, y, size, speed: 0, seen: now, stillSince: now, moves: moved ? [now] : [] })

    return this.tracks.flatMap(({ id, x, y, size, seen }) =>
      id !== undefined && now - seen <= BRIDGE ? [{ id, x, y, size }] : [],
    )
  }

  private follow(track: Track, face: Face, now: number): void {
    // A poster's place settles slowly, so that a passing face cannot carry it off.
    const pull = isPoster(track) ? 0.1 : 1
    const step = pull * (face.x - track.x)
    track.speed = isPoster(track) ? 0 : (track.speed + step / Math.max(now - track.seen, 0.1)) / 2
    track.x += step
    track.y += pull * (face.y - track.y)
    track.size += (pull * (face.size - track.size)) / 2
    // Ghosts that flicker in one place must not add up to a person.
    if (now - track.seen > BRIDGE) track.moves = []
    track.seen = now

    if (face.moved) {
      track.moves = [...track.moves, now].slice(-MOVES)
      if (track.moves.length === MOVES && now - track.moves[0] <= MOVES_WITHIN) track.id ??= this.nextId()
      // Once someone is counted, any move keeps them so.
      if (track.id !== undefined) track.stillSince = now
    } else if (now - track.stillSince > STILLEST) track.id = undefined
  }
}
