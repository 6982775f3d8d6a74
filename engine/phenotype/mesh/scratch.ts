// Working memory for one thread. Fresh pages from the system take as long as the work that fills them.

let held: WeakRef<Float32Array<ArrayBuffer>> | undefined

/** So many zeros, which are the caller's until anything calls this again. */
export function scratch(length: number): Float32Array<ArrayBuffer> {
  const room = held?.deref()
  if (room && room.length >= length) return room.subarray(0, length).fill(0)
  const fresh = new Float32Array(length)
  held = new WeakRef(fresh)
  return fresh
}
