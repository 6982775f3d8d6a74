// Writes a picture as one GLSL file in Shadertoy's convention, needing no textures.
import { emitGlsl } from '../field/glsl.ts'
import type { Field, Framing } from '../phenotype/types.ts'
import { plain, type Label } from './label.ts'

export interface Staging {
  framing: Framing
  /** The length of its loop, or 0 to hold it still. */
  seconds: number
  samples: number
  texels?: Int32Array
}

const float = (value: number): string => `${value}`.replace(/^-?\d+$/, '$&.0')

export function writeShadertoy(
  { graph }: Field,
  { framing, seconds, samples, texels }: Staging,
  label: Label,
): string {
  // In quotes, no name can end its line with the backslash that would swallow the next.
  const credits = Object.entries({ Title: label.title, Artist: label.artist, Id: label.id }).flatMap(
    ([name, text]) => (text ? `// ${name}: "${plain(text)}"` : []),
  )
  return `${credits.join('\n')}
// Bred in Cultivar. Paste it into the Image tab at shadertoy.com, or any host that gives iResolution and iTime.

const vec2 CENTRE = vec2(${float(framing.x)}, ${float(framing.y)});
const float ZOOM = ${float(framing.zoom)};
const float LOOPS_A_SECOND = ${seconds ? `1.0 / ${float(seconds)}` : '0.0'};
const int SAMPLES = ${samples}; // along each side of a pixel

${emitGlsl(graph, texels)}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  float pixel = 2.0 / (min(iResolution.x, iResolution.y) * ZOOM);
  vec3 light = vec3(0.0);
  for (int at = 0; at < SAMPLES * SAMPLES; at++) {
    vec2 within = (vec2(at % SAMPLES, at / SAMPLES) + 0.5) / float(SAMPLES) - 0.5;
    vec2 point = CENTRE + (fragCoord + within - 0.5 * iResolution.xy) * vec2(pixel, -pixel);
    light += pow(picture(point.x, point.y, fract(iTime * LOOPS_A_SECOND)), vec3(2.2));
  }
  fragColor = vec4(pow(light / float(SAMPLES * SAMPLES), vec3(1.0 / 2.2)), 1.0);
}
`
}
