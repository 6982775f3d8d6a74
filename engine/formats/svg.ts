// Writes a drawing as SVG in millimetres, with a layer for each pen as Inkscape and plotters know them.
import type { Drawing, Framing, Point, Size } from '../phenotype/types.ts'
import { windowOf } from '../phenotype/view.ts'
import { plain, rdfOf, toXml, type Label } from './label.ts'
import { layersOf, type Layer, type Path } from './plot.ts'

/** Its size is in millimetres. */
export interface Page extends Size {
  framing: Framing
  transparent: boolean
}

const rounded = (length: number): number => Math.round(length * 1000) / 1000
const named = (id: string, label: string): object => ({
  '@id': id,
  '@inkscape:groupmode': 'layer',
  '@inkscape:label': label,
})

export function writeSvg({ background, pens }: Drawing, page: Page, label: Label): string {
  const { left, top, pixel: mm } = windowOf(page)
  const [width, height] = [rounded(page.width), rounded(page.height)]
  const point = ([x, y]: Point): string => `${rounded((x - left) / mm)} ${rounded((y - top) / mm)}`
  const outline = (path: Path): string =>
    `M${point(path[0].from)}${path.map(({ bend, to }) => `${bend ? `Q${point(bend)} ` : 'L'}${point(to)}`).join('')}`
  const layer = ({ colour, width: nib, paths }: Layer, at: number): object => ({
    ...named(`pen${at + 1}`, `${at + 1} ${colour} ${(nib / mm).toFixed(2)} mm`),
    '@fill': 'none',
    '@stroke': colour,
    '@stroke-width': rounded(nib / mm),
    '@stroke-linecap': 'round',
    '@stroke-linejoin': 'round',
    path: paths.map((path) => ({ '@d': outline(path) })),
  })
  // Plotters pass over a layer whose name begins with %.
  const paper = {
    ...named('paper', '% paper'),
    rect: { '@width': width, '@height': height, '@fill': background },
  }
  const layers = layersOf(pens, [left, top], [left + page.width * mm, top + page.height * mm]).map(layer)
  return toXml({
    svg: {
      '@xmlns': 'http://www.w3.org/2000/svg',
      '@xmlns:inkscape': 'http://www.inkscape.org/namespaces/inkscape',
      '@width': `${width}mm`,
      '@height': `${height}mm`,
      '@viewBox': `0 0 ${width} ${height}`,
      title: plain(label.title),
      metadata: rdfOf(label),
      g: page.transparent ? layers : [paper, ...layers],
    },
  })
}
