// Tone's own index starts an audio context and a worker as it loads, so its classes are taken from beneath it.
export {
  BiquadFilter,
  Context,
  Convolver,
  Delay,
  Gain,
  Panner,
  ToneAudioBuffer,
  ToneBufferSource,
  ToneOscillatorNode,
  WaveShaper,
  type ToneAudioNode,
} from 'tone/build/esm/classes.js'
export { setContext } from 'tone/build/esm/core/Global.js'
