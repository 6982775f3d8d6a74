// Writes 3MF, in millimetres with z upward.
import { zipSync } from 'fflate'
import { boundsOf, withZUp } from '../phenotype/mesh/surface.ts'
import type { Surface } from '../phenotype/types.ts'
import { NAMESPACE, plain, recipeForXml, SOFTWARE, toXml, type Label } from './label.ts'

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006'
export const MODEL = '3D/3dmodel.model'

const TYPES = `<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`
const RELATIONSHIPS = `<Relationships xmlns="${PACKAGE}/relationships">
<Relationship Target="/${MODEL}" Id="model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`

// Only numbers go in, and up to millions of them, so the model is joined as text and not built as a tree.
function elements(values: ArrayLike<number>, element: (a: number, b: number, c: number) => string): string {
  return Array.from({ length: values.length / 3 }, (_, at) =>
    element(values[3 * at], values[3 * at + 1], values[3 * at + 2]),
  ).join('\n')
}

function metadataOf({ title, artist, id, recipe }: Label): string {
  const entries = Object.entries({
    Title: plain(title),
    Designer: artist && plain(artist),
    Application: SOFTWARE,
    'cultivar:id': id,
    'cultivar:recipe': recipeForXml(recipe),
  })
  return toXml({
    metadata: entries.flatMap(([name, text]) => (text ? { '@name': name, '#text': text } : [])),
  })
}

export function write3mf(surface: Surface, label: Label = { title: '' }): Uint8Array {
  const upright = withZUp(surface)
  const { low } = boundsOf(upright)
  // The format wants a build to lie where every coordinate is positive.
  const mm = (part: number, axis: number): number => Math.round((part - low[axis]) * 1e4) / 1e4
  const model = `<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02" xmlns:cultivar="${NAMESPACE}">
${metadataOf(label)}<resources><object id="1" type="model"><mesh>
<vertices>${elements(upright.positions, (x, y, z) => `<vertex x="${mm(x, 0)}" y="${mm(y, 1)}" z="${mm(z, 2)}"/>`)}</vertices>
<triangles>${elements(upright.indices, (a, b, c) => `<triangle v1="${a}" v2="${b}" v3="${c}"/>`)}</triangles>
</mesh></object></resources>
<build><item objectid="1"/></build>
</model>`
  const parts = Object.entries({ '[Content_Types].xml': TYPES, '_rels/.rels': RELATIONSHIPS, [MODEL]: model })
  const files = Object.fromEntries(parts.map(([name, xml]) => [name, Buffer.from(DECLARATION + xml)]))
  // A fixed date, so that the same print is always the same file.
  return zipSync(files, { level: 1, mtime: new Date(2000, 0) })
}
