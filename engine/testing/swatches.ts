// Pictures to teach critics from: stripes that run from blue to red, in several shapes and sizes.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '../evolution/random.ts'
import { skia } from '../phenotype/canvas.ts'
import { scratchFolder } from './scratch.ts'

export function swatches(count: number, seed: number) {
  const [folder, random] = [scratchFolder(), new Random(seed)]
  const all = Array.from({ length: count }, (_, at) => {
    const redness = random.between(0, 1)
    const canvas = skia().createCanvas(random.whole(60, 200), random.whole(60, 200))
    const context = canvas.getContext('2d')
    for (let x = 0; x < canvas.width; x += random.whole(4, 30)) {
      const light = random.between(90, 255)
      context.fillStyle = `rgb(${Math.round(light * redness)} 40 ${Math.round(light * (1 - redness))})`
      context.fillRect(x, 0, 30, canvas.height)
    }
    const name = `swatch ${at}.png`
    writeFileSync(join(folder, name), canvas.encodeSync('png'))
    return { name, path: join(folder, name), redness }
  })
  const table = join(folder, 'reds.csv')
  writeFileSync(
    table,
    ['file,rating', ...all.map(({ name, redness }) => `${name},${(10 * redness).toFixed(1)}`)].join('\n'),
  )
  return { folder, table, all }
}
