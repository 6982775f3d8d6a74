// Small files of every kind that Cultivar reads, made on the spot.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeMidi } from 'midi-file'
import { skia } from '../phenotype/canvas.ts'
import type { Image } from '../phenotype/types.ts'
import { picbreederXml } from './picbreeder-xml.ts'
import { scratchFolder } from './scratch.ts'

export function fileWith(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

export const network = {
  nodes: [
    { id: 'ring', activation: 'sin' },
    { id: 'bell', activation: 'gaussian' },
    { id: 'wave', activation: 'cos' },
    { id: 'brightness', activation: 'sigmoid' },
    { id: 'hue', activation: 'identity' },
    { id: 'saturation', activation: 'sigmoid' },
  ],
  links:
    'd ring 3, y ring 1.5, x bell 2.5, ring bell 2, bell wave 3, y wave -3, wave brightness 2.8, bell brightness 1, ring hue 0.4, bias saturation 2'
      .split(', ')
      .map((link) => link.split(' '))
      .map(([from, to, weight]) => ({ from, to, weight: Number(weight) })),
  palette: null,
}
export const networkXml = picbreederXml(network)

/** An album of the book's insect at several depths. */
export function album(...depths: number[]): Buffer {
  const record = (depth: number): Buffer => {
    const bytes = Buffer.alloc(40, 1)
    ;[10, 10, -40, 10, -10, -20, 80, -40, depth].forEach((gene, at) => bytes.writeInt16BE(gene, 2 * at))
    for (const [at, value] of [
      [28, 1],
      [30, 150],
      [32, 0x0100],
      [34, 10],
      [36, 5],
      [38, 10],
    ])
      bytes.writeInt16BE(value, at)
    return bytes
  }
  return Buffer.concat(depths.map(record))
}

type Sounded = [at: number, length: number, pitch: number, velocity?: number]

/** A type 1 file at 96 ticks a quarter, with a channel for each track. Markings go first, each after its delay. */
export function midiFile(tracks: Sounded[][], markings: object[] = [], channels = [0, 1, 2, 3]): Buffer {
  const end = { type: 'endOfTrack', deltaTime: 0 }
  const played = tracks.map((notes, track) =>
    notes
      .flatMap(([at, length, noteNumber, velocity = 90]) => [
        { at, type: 'noteOn', noteNumber, velocity },
        { at: at + length, type: 'noteOff', noteNumber, velocity },
      ])
      .sort((a, b) => a.at - b.at)
      .map((event, at, all) => ({
        ...event,
        channel: channels[track],
        deltaTime: event.at - (all[at - 1]?.at ?? 0),
      })),
  )
  const all = [markings.map((each) => ({ deltaTime: 0, ...each })), ...played].map((events) => [
    ...events,
    end,
  ])
  return Buffer.from(
    writeMidi({ header: { format: 1, numTracks: all.length, ticksPerBeat: 96 }, tracks: all }),
  )
}

/** Eight bars of a waltz in D minor, with a pickup, a grace note and a C sharp. */
export const waltz = [0, 1].flatMap((half) => {
  const bars = '69:2 74:4 76:2 77:3 76:1 74:2 73:4 76:2 ' + (half ? '74:4' : '69:4')
  let at = half * 12 * 96
  return bars.split(' ').flatMap((text, index): Sounded[] => {
    const [pitch, eighths] = text.split(':').map(Number)
    const [start, length] = [at, 48 * eighths]
    at += length
    return index === 3
      ? [
          [start, 12, 79],
          [start + 12, length - 12, pitch],
        ]
      : [[start, length, pitch]]
  })
})

/** 120 × 80, red on the left and blue on the right, with a pale disc. */
export function photograph(format: 'jpeg' | 'png' | 'webp'): Buffer {
  const canvas = skia().createCanvas(120, 80)
  const context = canvas.getContext('2d')
  for (const [colour, left] of [
    ['red', 0],
    ['blue', 60],
  ] as const) {
    context.fillStyle = colour
    context.fillRect(left, 0, 60, 80)
  }
  context.fillStyle = 'wheat'
  context.arc(60, 40, 22, 0, 7)
  context.fill()
  return canvas.encodeSync(format)
}

/** The same as a camera held upright saves it: on its side, with a tag that says so and the owner's name. */
export function cameraJpeg(): Buffer {
  const tiff = '4d4d002a00000008 0002 011200030000000100060000 013b00020000000800000026 00000000'.replaceAll(
    ' ',
    '',
  )
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), Buffer.from(tiff, 'hex'), Buffer.from('Mx Shot\0')])
  const jpeg = photograph('jpeg')
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    jpeg.subarray(2),
  ])
}

/** Reads a PNG, JPEG or SVG with Skia, which shares no code with our writers. */
export async function decode(source: string | Uint8Array): Promise<Image> {
  const image = await skia().loadImage(source)
  const context = skia().createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const { width, height, data } = context.getImageData(0, 0, image.width, image.height)
  return { width, height, data }
}
