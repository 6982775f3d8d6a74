// Encodes films with WebCodecs, a frame at a time and as slowly as it takes.
import {
  AudioSample,
  AudioSampleSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny'
import type { Footage, Reel, Tasks } from '../../engine/api/backstage.ts'
import { SAMPLE_RATE } from '../../engine/phenotype/score/types.ts'

interface Filming {
  plan: Reel
  output: Output
  video: VideoSampleSource
  audio?: AudioSampleSource
  footage: Footage
  frames: number
  encoded: number
  samples: number
}

const filmings = new Map<string, Filming>()
export const isFilming = (): boolean => filmings.size > 0

/** About three times what streaming uses, since bred pictures are all fine detail. */
const BITS_A_PIXEL = 0.35
const LEAST_BITRATE = 2e6
const SOUND = { numberOfChannels: 2, sampleRate: SAMPLE_RATE }
const SOUND_QUALITY = new Quality({ bitrate: 192_000 })
/** No encoder puts less than 10 ms in a packet. */
const MOST_PACKETS_A_SECOND = 100
const COLOURS: VideoColorSpaceInit = {
  primaries: 'bt709',
  transfer: 'iec61966-2-1',
  matrix: 'bt709',
  fullRange: false,
}

export const beginFilm: Tasks['beginFilm'] = async (plan) => {
  const { width, height, fps, frames, title, artist } = plan
  const isMp4 = plan.format === 'mp4'
  const quality = new Quality({
    bitrate: Math.round(Math.max(LEAST_BITRATE, BITS_A_PIXEL * width * height * fps)),
  })
  const codec = await getFirstEncodableVideoCodec(isMp4 ? ['avc', 'vp9'] : ['vp9', 'vp8'], {
    width,
    height,
    quality,
  })
  if (!codec)
    throw new Error(`this computer cannot encode ${width} × ${height} video; export numbered frames instead`)

  const footage: Footage = []
  const keep = new WritableStream({
    write: ({ position, data }) => void footage.push({ position, data: data.slice() }),
  })
  const output = new Output({
    format: isMp4 ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(keep),
  })
  const video = new VideoSampleSource({
    codec,
    quality,
    latencyMode: 'quality',
    onEncodedPacket: () => filming.encoded++,
  })
  const filming: Filming = { plan, output, video, footage, frames: 0, encoded: 0, samples: 0 }
  output.addVideoTrack(video, { frameRate: fps, maximumPacketCount: frames })
  if (plan.hasSound) {
    const codec = await getFirstEncodableAudioCodec(isMp4 ? ['aac', 'opus'] : ['opus'], {
      ...SOUND,
      quality: SOUND_QUALITY,
    })
    if (!codec) throw new Error('this computer cannot encode sound for a film')
    filming.audio = new AudioSampleSource({ codec, quality: SOUND_QUALITY })
    output.addAudioTrack(filming.audio, {
      maximumPacketCount: Math.ceil(frames / fps + 1) * MOST_PACKETS_A_SECOND,
    })
  }
  output.setMetadataTags({ title, artist })
  await output.start()
  filmings.set(plan.reel, filming)
}

export const addFrame: Tasks['addFrame'] = async ({ reel, picture, sound }) => {
  const filming = filmings.get(reel)
  if (!filming) throw new Error('the page that was recording it stopped')
  const { width: codedWidth, height: codedHeight, fps } = filming.plan
  const timing = { timestamp: filming.frames++ / fps, duration: 1 / fps }
  const frame = new VideoSample(picture, {
    format: 'I420',
    codedWidth,
    codedHeight,
    colorSpace: COLOURS,
    ...timing,
  })
  await filming.video.add(frame).finally(() => frame.close())
  if (sound) {
    const stretch = new AudioSample({
      ...SOUND,
      data: sound,
      format: 'f32-planar',
      timestamp: filming.samples / SAMPLE_RATE,
    })
    filming.samples += stretch.numberOfFrames
    await filming.audio!.add(stretch).finally(() => stretch.close())
  }
  return filming.footage.splice(0)
}

export const endFilm: Tasks['endFilm'] = async ({ reel, isWhole }) => {
  const filming = filmings.get(reel)
  if (!filming) throw new Error('the page that was recording it stopped')
  await (isWhole ? filming.output.finalize() : filming.output.cancel()).finally(() => filmings.delete(reel))
  if (isWhole && filming.encoded < filming.frames)
    throw new Error(
      `the encoder dropped ${filming.frames - filming.encoded} frames; try the other kind of film`,
    )
  return filming.footage
}
