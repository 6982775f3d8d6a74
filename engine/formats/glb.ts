// Writes a form as binary glTF, with its colours and material, standing on the origin.
import type { Accessor, TypedArray } from '@gltf-transform/core'
import type { Shown } from '../phenotype/types.ts'
import { SOFTWARE, type Label } from './label.ts'

/** `height` is in millimetres; glTF's own unit is the metre. */
export async function* writeGlb(
  mesh: Shown,
  title: string,
  height: number,
  { artist, id, recipe }: Omit<Label, 'title'> = {},
): AsyncGenerator<Uint8Array> {
  const { Document, WebIO } = await import('@gltf-transform/core')
  const file = new Document()
  const buffer = file.createBuffer()
  const data = (array: ArrayLike<number>, type: 'VEC3' | 'SCALAR' = 'VEC3'): Accessor =>
    file
      .createAccessor()
      .setArray(array as TypedArray)
      .setType(type)
      .setBuffer(buffer)

  const { low, high, centre } = mesh.bounds
  const base = [centre[0], low[1], centre[2]]
  const scale = height / 1000 / (high[1] - low[1])
  const material = file
    .createMaterial()
    .setMetallicFactor(mesh.material.metalness)
    .setRoughnessFactor(mesh.material.roughness)
  const primitive = file
    .createPrimitive()
    .setAttribute('POSITION', data(mesh.positions.map((part, at) => (part - base[at % 3]) * scale)))
    .setAttribute('NORMAL', data(mesh.normals))
    .setAttribute('COLOR_0', data(mesh.colours))
    .setIndices(data(mesh.indices, 'SCALAR'))
    .setMaterial(material)
  const node = file.createNode(title).setMesh(file.createMesh().addPrimitive(primitive))
  file.getRoot().setDefaultScene(file.createScene().addChild(node))
  Object.assign(file.getRoot().getAsset(), {
    generator: SOFTWARE,
    copyright: artist || undefined,
    extras: { title, artist, cultivar: { id, recipe } },
  })
  yield await new WebIO().writeBinary(file)
}
