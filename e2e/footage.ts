// Films for Chromium's fake camera. The face is cut from a sample photograph in the detector's package.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { scratchFolder } from '../engine/testing/scratch.ts'

export interface FilmedFace {
  /** Centre and width, as shares of the frame. */
  x: number
  y?: number
  size?: number
  /** In seconds; the whole film unless given. */
  from?: number
  to?: number
  /** False makes a poster, and a number is how far it sways, in its own widths. */
  moves?: boolean | number
}

const [WIDTH, HEIGHT, RATE] = [640, 360, 10]
const PHOTOGRAPH = join(import.meta.dirname, '../node_modules/@vladmandic/face-api/demo/sample6.jpg')
/** A square around one head, 1.4 times as wide as the detector's box. */
const HEAD = 'crop=400:400:165:440'

/** Returns the path of a film, which Chromium plays in a loop from the moment the camera opens. */
export function footage({ seconds, faces }: { seconds: number; faces: FilmedFace[] }): string {
  const steps = faces.flatMap(({ x, y = 0.5, size = 0.16, from = 0, to = seconds, moves = true }, at) => {
    const side = Math.round(1.4 * size * WIDTH)
    const sway = (moves === true ? 0.07 : Number(moves)) * size * WIDTH
    const left = `${x * WIDTH - side / 2}+${sway}*sin(2*t+${at})`
    const top = `${y * HEIGHT - side / 2}+${sway / 3}*sin(1.3*t+${at})`
    return [
      `[1]${HEAD},scale=${side}:${side}[face${at}]`,
      `[room${at}][face${at}]overlay=${left}:${top}:format=yuv444:enable='between(t,${from},${to})'[room${at + 1}]`,
    ]
  })
  const graph = [
    // Without a floor an empty room would pass for a covered lens, and without noise for a frozen picture.
    `[0]drawbox=y=${HEIGHT * 0.8}:color=0x504840:thickness=fill[room0]`,
    ...steps,
    `[room${faces.length}]noise=alls=6:allf=t,format=yuv420p`,
  ]
  const path = join(scratchFolder(), 'footage.y4m')
  const wall = `color=0xb0aca4:size=${WIDTH}x${HEIGHT}:rate=${RATE}:duration=${seconds}`
  const inputs = ['-f', 'lavfi', '-i', wall, '-i', PHOTOGRAPH]
  execFileSync('ffmpeg', ['-v', 'error', ...inputs, '-filter_complex', graph.join(';'), path])
  return path
}

/** The app's arguments for a film to stand in for the camera. Its name in `cameraNames` is its path. */
export const fakeCamera = (film: string): string[] => [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${film}`,
]
