// Lights and draws forms with three.js, all through one renderer.
import * as three from 'three'
import type { Framing, Shown, Size } from '../../engine/api.ts'
import {
  BACKDROP,
  CAMERA_DISTANCE,
  FILL,
  poseOf,
  SHADOW_REACH,
  SHADOW_SIDE,
} from '../../engine/phenotype/mesh/camera.ts'
import type { Patch } from '../../engine/phenotype/types.ts'
import { patchOf, windowOf } from '../../engine/phenotype/view.ts'
import { finishFrame } from './finish-frame.ts'
import { Lighting } from './lighting.ts'

/** A form's own resources. Materials are the stage's, so that their shaders compile only once. */
export class Exhibit {
  readonly geometry = new three.BufferGeometry()
  readonly shadow: three.DataTexture
  readonly shown: Shown

  constructor(shown: Shown) {
    this.shown = shown
    this.geometry.setIndex(new three.BufferAttribute(shown.indices, 1))
    for (const [name, values] of Object.entries({
      position: shown.positions,
      normal: shown.normals,
      color: shown.colours,
    })) {
      this.geometry.setAttribute(name, new three.BufferAttribute(values, 3))
    }
    this.geometry.boundingSphere = new three.Sphere(
      new three.Vector3(...shown.bounds.centre),
      shown.bounds.radius,
    )
    const grey = Uint8Array.from({ length: 4 * shown.shadow.length }, (_, at) => shown.shadow[at >> 2])
    this.shadow = new three.DataTexture(grey, SHADOW_SIDE, SHADOW_SIDE)
    this.shadow.magFilter = this.shadow.minFilter = three.LinearFilter
    this.shadow.needsUpdate = true
  }

  dispose(): void {
    this.geometry.dispose()
    this.shadow.dispose()
  }
}

const [NEAR, FAR] = [CAMERA_DISTANCE - 2, CAMERA_DISTANCE + 2]

export class Stage {
  private readonly canvas = new OffscreenCanvas(1, 1)
  readonly renderer: three.WebGLRenderer
  private readonly scene = new three.Scene()
  private readonly camera = new three.PerspectiveCamera()
  private readonly turntable = new three.Group()
  private readonly lighting: Lighting
  private readonly form: three.Mesh
  private readonly ground = new three.Mesh(
    new three.PlaneGeometry(2 * SHADOW_REACH, 2 * SHADOW_REACH).rotateX(Math.PI / 2),
    new three.MeshBasicMaterial({
      color: 'black',
      transparent: true,
      side: three.BackSide,
      depthWrite: false,
    }),
  )

  constructor(options: three.WebGLRendererParameters = { antialias: true }) {
    this.renderer = new three.WebGLRenderer({ canvas: this.canvas, ...options })
    this.lighting = new Lighting(this.renderer)
    this.form = new three.Mesh(undefined, this.lighting.material)
    const { renderer, scene } = this
    renderer.toneMapping = three.NeutralToneMapping
    renderer.setClearColor(`rgb(${BACKDROP})`)
    scene.add(this.turntable.add(this.form, this.ground))
    this.camera.position.z = CAMERA_DISTANCE
  }

  /** A bare stage has no backdrop and no shadow, which the frame's edge would cut off. */
  setBare(isBare: boolean): void {
    this.renderer.setClearAlpha(isBare ? 0 : 1)
    this.ground.visible = !isBare
  }

  /** Gives nothing if the context has been lost. */
  draw(exhibit: Exhibit, view: Size & { framing: Framing }): ImageBitmap | undefined {
    this.render(exhibit, view, patchOf(view))
    return finishFrame(this.renderer.getContext())
  }

  render(
    { geometry, shadow, shown: { bounds, material } }: Exhibit,
    view: Size & { framing: Framing },
    patch: Patch,
  ): void {
    const { form, ground, renderer, canvas } = this
    form.geometry = geometry
    this.lighting.light(material, view.height)
    form.scale.setScalar(1 / bounds.radius)
    form.position.set(...bounds.centre).divideScalar(-bounds.radius)
    ground.material.alphaMap = shadow
    ground.position.y = (bounds.low[1] - bounds.centre[1]) / bounds.radius
    const { yaw, pitch } = poseOf(view.framing)
    this.turntable.rotation.set(pitch, yaw, 0)

    const { left, top, pixel } = windowOf(view)
    const [x, y] = [left + patch.left * pixel, top + patch.top * pixel]
    const edges = [x, x + patch.width * pixel, -y, -y - patch.height * pixel].map(
      (edge) => (edge * NEAR) / (CAMERA_DISTANCE * FILL),
    )
    this.camera.projectionMatrix.makePerspective(edges[0], edges[1], edges[2], edges[3], NEAR, FAR)
    if (canvas.width !== patch.width || canvas.height !== patch.height)
      renderer.setSize(patch.width, patch.height, false)
    renderer.render(this.scene, this.camera)
  }
}
