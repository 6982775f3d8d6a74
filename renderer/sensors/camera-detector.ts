// Finds faces with the weights of face-api's tiny detector. Its few layers are run here directly, so that
// none of that library's code for recognising or describing people is in the app at all.
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm'
import wasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url'
import * as tf from '@tensorflow/tfjs-core'
import manifest from '@vladmandic/face-api/model/tiny_face_detector_model-weights_manifest.json'
import weightsFile from '@vladmandic/face-api/model/tiny_face_detector_model.bin?url'
import type { Box } from './camera-pixels.ts'

type Weights = Record<string, tf.Tensor4D>

// These three were fixed when the model was trained.
const MEAN_COLOUR = [117.001, 114.697, 97.404]
const CELL = 32
const ANCHOR_WIDTHS = [1.603231, 6.041143, 2.882459, 4.266906, 9.041765]

const LEAST_SCORE = 0.5

const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value))

let input = new Float32Array()

function inputOf({ data, width, height }: ImageData): tf.Tensor4D {
  if (input.length !== width * height * 3) input = new Float32Array(width * height * 3)
  for (let pixel = 0; pixel < width * height; pixel++)
    for (let channel = 0; channel < 3; channel++)
      input[pixel * 3 + channel] = (data[pixel * 4 + channel] - MEAN_COLOUR[channel]) / 255
  return tf.tensor4d(input, [1, height, width, 3])
}

/** For each cell and anchor: x, y, width, height and score. */
function run(weights: Weights, picture: tf.Tensor4D): tf.Tensor4D {
  const convolve = (x: tf.Tensor4D, layer: number, filter: string): tf.Tensor4D =>
    tf.fused.conv2d({
      x,
      filter: weights[`conv${layer}/${filter}`],
      bias: weights[`conv${layer}/bias`],
      strides: 1,
      pad: 'valid',
    })
  // Pooling before the activation gives the same answer for a quarter of the work.
  const pool = (x: tf.Tensor4D, stride: number): tf.Tensor4D =>
    tf.leakyRelu(tf.maxPool(x, 2, stride, 'same'), 0.1)

  let x = pool(convolve(picture, 0, 'filters'), 2)
  for (let layer = 1; layer <= 5; layer++) {
    x = tf.depthwiseConv2d(x, weights[`conv${layer}/depthwise_filter`], 1, 'same')
    x = pool(convolve(x, layer, 'pointwise_filter'), layer < 5 ? 2 : 1)
  }
  return convolve(x, 8, 'filters')
}

function boxesIn(output: tf.Tensor4D): Box[] {
  const [values, columns] = [output.dataSync(), output.shape[2]]
  const found: (Box & { score: number })[] = []
  for (let guess = 0; guess < values.length / 5; guess++) {
    const score = sigmoid(values[guess * 5 + 4])
    if (score < LEAST_SCORE) continue
    const cell = Math.floor(guess / ANCHOR_WIDTHS.length)
    found.push({
      x: CELL * ((cell % columns) + sigmoid(values[guess * 5])),
      y: CELL * (Math.floor(cell / columns) + sigmoid(values[guess * 5 + 1])),
      size: CELL * ANCHOR_WIDTHS[guess % ANCHOR_WIDTHS.length] * Math.exp(values[guess * 5 + 2]),
      score,
    })
  }
  // Neighbouring cells and anchors report the same face.
  const kept: Box[] = []
  for (const box of found.sort((a, b) => b.score - a.score))
    if (kept.every(({ x, y, size }) => Math.hypot(box.x - x, box.y - y) > 0.5 * Math.max(size, box.size)))
      kept.push(box)
  return kept
}

export async function loadDetector(): Promise<(image: ImageData) => Box[]> {
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false)
  // It insists on a path for each of its builds, though Electron always has SIMD.
  setWasmPaths({
    'tfjs-backend-wasm.wasm': wasm,
    'tfjs-backend-wasm-simd.wasm': wasm,
    'tfjs-backend-wasm-threaded-simd.wasm': wasm,
  })
  if (!(await tf.setBackend('wasm'))) throw new Error('WebAssembly did not start')
  const bytes = await (await fetch(weightsFile)).arrayBuffer()
  const weights = tf.io.decodeWeights(bytes, manifest[0].weights as tf.io.WeightsManifestEntry[]) as Weights

  return (image) => {
    const output = tf.tidy(() => run(weights, inputOf(image)))
    const boxes = boxesIn(output)
    output.dispose()
    return boxes
  }
}
