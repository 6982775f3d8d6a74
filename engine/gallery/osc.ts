// Listens for OSC over UDP. A message's address is a zone, and its first argument is how many people are there.
import { createSocket, type Socket } from 'node:dgram'
import { isIPv6 } from 'node:net'
import { fromBuffer, type OscPacketOutput } from 'osc-min'
import type { Sensors } from '../api/show.ts'
import { causeOf } from '../failure.ts'

const RETRY_MS = 2000
const MOST_A_SECOND = 2000
const LONGEST_ADDRESS = 200

function countsIn(packet: OscPacketOutput): [string, number][] {
  if (packet.oscType === 'bundle') return packet.elements.flatMap(countsIn)
  const { value } = packet.args[0] ?? {}
  const count = ['number', 'boolean', 'bigint', 'string'].includes(typeof value)
    ? Math.round(Number(value))
    : NaN
  return count >= 0 && packet.address.length <= LONGEST_ADDRESS ? [[packet.address, count]] : []
}

/** Whatever is not such a message says nothing. */
export function readOsc(bytes: Uint8Array): [zone: string, people: number][] {
  try {
    return countsIn(fromBuffer(bytes))
  } catch {
    return []
  }
}

/** Keeps trying for the port until the function that it gives is called. `fail` gets no cause once it has it. */
export function listenForOsc(
  { port, host }: NonNullable<Sensors['osc']>,
  listener: {
    sense(sensor: 'osc', zone: string, people: number): void
    fail(sensor: 'osc', cause?: string): void
  },
): () => void {
  let socket: Socket | undefined
  let [second, heard] = [0, 0]
  function close(): void {
    socket?.close()
    socket = undefined
  }
  function open(): void {
    socket ??= createSocket(isIPv6(host) ? 'udp6' : 'udp4')
      .on('message', (bytes) => {
        const now = Math.floor(performance.now() / 1000)
        ;[second, heard] = [now, now === second ? heard + 1 : 1]
        if (heard <= MOST_A_SECOND)
          for (const [zone, people] of readOsc(bytes)) listener.sense('osc', zone, people)
      })
      .on('error', (error) => {
        listener.fail('osc', `Port ${port} on ${host} cannot be used: ${causeOf(error)}`)
        close()
      })
      .bind(port, host, () => listener.fail('osc'))
  }
  open()
  const timer = setInterval(open, RETRY_MS)
  return () => {
    clearInterval(timer)
    close()
  }
}
