// The studio's light. It and the camera stay still while a form turns, so a material's look depends only on which way
// the surface faces. It is worked out in full on one ball, and forms look it up there, which is quick even in software.
import * as three from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import type { Material } from '../../engine/phenotype/types.ts'

function roomFor(renderer: three.WebGLRenderer): three.Texture {
  const [room, filter] = [new RoomEnvironment(), new three.PMREMGenerator(renderer)]
  const softbox = new three.Mesh(
    new three.CircleGeometry(0.8),
    new three.MeshBasicMaterial({ color: new three.Color().setScalar(17) }),
  )
  softbox.position.set(-0.5, 0.66, 0.56).multiplyScalar(3).sub(room.position)
  room.add(softbox)
  softbox.lookAt(0, 0, 0)
  const { texture } = filter.fromScene(room, 0, 0.1, 100, { size: 64 })
  room.dispose()
  filter.dispose()
  return texture
}

/** The ball's width in pixels, for a tile, a screen and a print. */
const ballFor = (height: number): number => (height <= 400 ? 64 : height <= 4400 ? 256 : 1024)

export class Lighting {
  private readonly renderer: three.WebGLRenderer
  private readonly scene = new three.Scene()
  private readonly camera = new three.OrthographicCamera(-1, 1, 1, -1, -2, 2)
  /** It is pure red, so its red is what a white surface gives back, and its green what a black one does. */
  private readonly ball = new three.Mesh(
    new three.SphereGeometry(1.02, 32, 24, 0, Math.PI),
    new three.MeshStandardMaterial({ color: 0xff0000 }),
  )
  private readonly target = new three.WebGLRenderTarget(1, 1, {
    type: three.HalfFloatType,
    depthBuffer: false,
  })
  private lit = ''
  readonly material = new three.MeshMatcapMaterial({ vertexColors: true, matcap: this.target.texture })

  constructor(renderer: three.WebGLRenderer) {
    this.renderer = renderer
    this.scene.add(this.ball)
    this.scene.environment = roomFor(renderer)
    this.scene.environmentIntensity = 0.55
    this.material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace(
        'diffuseColor.rgb * matcapColor.rgb',
        'mix(matcapColor.ggg, matcapColor.rrr, diffuseColor.rgb)',
      )
    }
  }

  /** Makes `material` look like this one, in a picture of the given height. */
  light(material: Material, height: number): void {
    const side = ballFor(height)
    const wanted = JSON.stringify([material, side])
    if (wanted === this.lit) return
    this.lit = wanted
    Object.assign(this.ball.material, material)
    this.target.setSize(side, side)
    this.renderer.setRenderTarget(this.target)
    this.renderer.render(this.scene, this.camera)
    this.renderer.setRenderTarget(null)
  }
}
