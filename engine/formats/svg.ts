// Writes a drawing as SVG, with a path for each pen.
import XMLBuilder from 'fast-xml-builder'
import type { Drawing, Pen, Point, View } from '../phenotype/types.ts'
import { windowOf } from '../phenotype/view.ts'

export function writeSvg({ background, pens }: Drawing, view: View, title: string): string {
  const { left, top, pixel } = windowOf(view)
  const { width, height } = view
  const inPixels = (length: number): number => Math.round((length / pixel) * 1000) / 1000
  const point = ([x, y]: Point): string => `${inPixels(x - left)} ${inPixels(y - top)}`
  const path = ({ colour, width, strokes }: Pen): object => ({
    '@stroke': colour,
    '@stroke-width': inPixels(width),
    '@d': strokes
      .map(({ from, bend, to }) => `M${point(from)}${bend ? `Q${point(bend)} ` : 'L'}${point(to)}`)
      .join(''),
  })
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
  })
  return builder.build({
    svg: {
      '@xmlns': 'http://www.w3.org/2000/svg',
      '@width': width,
      '@height': height,
      '@viewBox': `0 0 ${width} ${height}`,
      // XML has no way to write control characters.
      title: title.replace(/\p{Cc}/gu, ' '),
      rect: { '@width': width, '@height': height, '@fill': background },
      g: { '@fill': 'none', '@stroke-linecap': 'round', path: pens.map(path) },
    },
  })
}
