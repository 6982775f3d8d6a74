// Checks an STL from outside: with admesh, and with rays cast by three-mesh-bvh.
import { execFile } from 'node:child_process'
import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import { BackSide, BufferAttribute, BufferGeometry, DoubleSide, Ray, Triangle, Vector3 } from 'three'
import { STLLoader } from 'three/addons/loaders/STLLoader.js'
import { MeshBVH } from 'three-mesh-bvh'
import { Random } from '../evolution/random.ts'
import type { Mesh } from '../phenotype/types.ts'
import { fileWith } from './files.ts'

export async function admesh(stl: Uint8Array) {
  const path = fileWith('print.stl', stl)
  const { stdout } = await promisify(execFile)('admesh', [path])
  rmSync(dirname(path), { recursive: true })
  const figure = (name: string): number =>
    Number(stdout.match(new RegExp(`${name}\\s*[:=]\\s*(-?[\\d.]+)`))![1])
  const repairs = [
    'Total disconnected facets',
    'Degenerate facets',
    'Edges fixed',
    'Facets removed',
    'Facets added',
    'Facets reversed',
    'Backwards edges',
  ]
  return {
    isClosed: repairs.every((name) => figure(name) === 0),
    parts: figure('Number of parts'),
    volume: figure('Volume'),
    bottom: figure('Min Z'),
    top: figure('Max Z'),
  }
}

/** The shortest of many rays, each sent straight inward from the middle of a facet until it comes out. */
export function thinnestWall(stl: Uint8Array, rays = 20_000): number {
  const geometry = new STLLoader().parse(stl.slice().buffer)
  const { position } = geometry.attributes
  const tree = new MeshBVH(geometry)
  const [random, triangle, ray] = [new Random(1), new Triangle(), new Ray()]
  let thinnest = Infinity
  for (let count = 0; count < rays; count++) {
    const corner = 3 * random.whole(0, position.count / 3 - 1)
    triangle.setFromAttributeAndIndices(position, corner, corner + 1, corner + 2)
    triangle.getMidpoint(ray.origin)
    triangle.getNormal(ray.direction).negate()
    thinnest = Math.min(thinnest, tree.raycastFirst(ray, BackSide, 1e-4, thinnest)?.distance ?? Infinity)
  }
  return thinnest
}

/** The space inside any of a mesh's overlapping shells, were it scaled to this height. */
export function shownVolume({ positions, indices, bounds: { low, high } }: Mesh, height: number): number {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices.slice(), 1))
  const tree = new MeshBVH(geometry)
  const RAYS = 8000
  let length = 0
  for (let at = 0; at < RAYS; at++) {
    const origin = new Vector3(
      low[0] + ((high[0] - low[0]) * (at + 0.5)) / RAYS,
      low[1] + (high[1] - low[1]) * ((at * 0.618034) % 1),
      low[2] - 1,
    )
    const hits = tree
      .raycast(new Ray(origin, new Vector3(0, 0, 1)), DoubleSide)
      .sort((a, b) => a.distance - b.distance)
    let depth = 0
    hits.forEach(({ distance, face }, hit) => {
      if (depth > 0) length += distance - hits[hit - 1].distance
      depth -= Math.sign(face!.normal.z)
    })
  }
  return ((length * (high[0] - low[0]) * (high[1] - low[1])) / RAYS) * (height / (high[1] - low[1])) ** 3
}
