// Other people's programs, which read our exports.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

/** The system's own, where there is one. */
export const program = (name: string): string => (existsSync(`/usr/bin/${name}`) ? `/usr/bin/${name}` : name)

export const bytesFrom = (name: string, ...args: string[]): Buffer =>
  execFileSync(program(name), args, { maxBuffer: 2 ** 30 })

/** It fails on any warning, too. */
export function textFrom(name: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program(name), args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  if (status !== 0 || stderr) throw new Error(`${name} objects: ${error ?? ''}${stderr}${stdout}`)
  return stdout
}

/** 16-bit RGBA. */
export const pixelsIn = (path: string): Uint16Array =>
  new Uint16Array(
    new Uint8Array(bytesFrom('convert', path, '-depth', '16', '-endian', 'LSB', 'rgba:-')).buffer,
  )

export const probe = (path: string) =>
  JSON.parse(
    textFrom('ffprobe', '-v', 'error', '-count_frames', '-show_streams', '-show_format', '-of', 'json', path),
  )

/** The 8-bit RGBA of each frame. */
export function framesIn(path: string) {
  const { width, height } = probe(path).streams[0]
  const bytes = bytesFrom(
    'ffmpeg',
    '-v',
    'error',
    '-i',
    path,
    '-fps_mode',
    'passthrough',
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgba',
    '-',
  )
  const size = 4 * width * height
  return Array.from({ length: bytes.length / size }, (_, at) => ({
    width,
    height,
    data: bytes.subarray(at * size, (at + 1) * size),
  }))
}
