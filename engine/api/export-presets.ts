// The presets that come with Cultivar.
import type { ExportChoices, Unit } from './export-options.ts'

export interface Preset {
  name: string
  options: ExportChoices
}

const within = (width: number, height: number, unit: Unit): Pick<ExportChoices, 'size' | 'fit'> => ({
  size: { width, height, unit },
  fit: true,
})

export const BUILT_IN_PRESETS: Preset[] = [
  { name: 'For the screen', options: { format: 'png', ...within(2048, 2048, 'px') } },
  { name: 'Proof to send', options: { format: 'jpg', ...within(1600, 1600, 'px') } },
  { name: 'A4 print', options: { format: 'png', ...within(21, 29.7, 'cm'), dither: true } },
  {
    name: 'A2 print with bleed',
    options: { format: 'tiff', ...within(42, 59.4, 'cm'), bleed: 3, dither: true },
  },
  { name: '24 × 36 in master', options: { format: 'tiff', ...within(24, 36, 'in'), depth: 16 } },
  { name: 'A3 plot', options: { format: 'svg', ...within(297, 420, 'mm'), transparent: true } },
  { name: 'HD film', options: { format: 'mp4', size: { width: 1920, height: 1080 } } },
  { name: '4K film', options: { format: 'mp4', size: { width: 3840, height: 2160 } } },
]
