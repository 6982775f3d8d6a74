// `cultivar export`.
import { existsSync } from 'node:fs'
import type { Command, OptionValues } from 'commander'
import { BUILT_IN_PRESETS, FORMATS, PAPERS, type Ask, type ExportChoices, type Written } from '../api.ts'
import { defaultLibraryPath } from '../library/location.ts'
import { ProgressLine } from './progress.ts'
import { report } from './report.ts'
import { frames, millimetres, names, number, oneOf, size, TRACK } from './values.ts'

/** Reading the next files while the threads draw this one keeps them all busy. */
const FILES_AT_ONCE = 3

const simply = (name: string): string => name.toLowerCase().replaceAll('×', 'x').replace(/\s/g, '')

async function presetCalled(name: string, ask: Ask, library = defaultLibraryPath()): Promise<ExportChoices> {
  const isIt = (preset: { name: string }): boolean => simply(preset.name) === simply(name)
  // Asking would make a library where there is none.
  const presets =
    BUILT_IN_PRESETS.some(isIt) || !existsSync(library)
      ? BUILT_IN_PRESETS
      : [...BUILT_IN_PRESETS, ...(await ask('exportPresets', {}))]
  const preset = presets.find(isIt)
  if (!preset)
    throw new Error(
      `there is no preset called "${name}"; choose ${presets.map((each) => `"${each.name}"`).join(', ')}`,
    )
  return preset.options
}

export function addExportCommand(command: Command, ask: Ask): void {
  command
    .description('write works as prints, plots, shaders, films, models, music or records')
    .argument('<FILE...>')
    .addOption(oneOf('--format <F>', 'the kind of file', FORMATS, { tif: 'tiff', jpeg: 'jpg', midi: 'mid' }))
    .option('--preset <NAME>', 'start from a preset of the export dialog')
    .option('--artist <NAME>', 'the name that the files carry')
    .option('--embed-genome', 'put the recipe in the file, so that anyone can open it and breed on')
    .optionsGroup('Pictures:')
    .option(
      '--size <WxH>',
      'in pixels, or like 60x40cm, 420x297mm or 24x36in (default: 2048 on the longer side)',
      size,
    )
    .option('--fit', 'keep each work’s own frame, as large as fits that size')
    .option('--dpi <N>', 'pixels to an inch (default: 300)', number)
    .option('--bleed <MM>', 'more of the picture beyond each edge, like 3 or 0.125in', millimetres)
    .option('--depth <8|16>', 'bits a channel, for png and tiff (default: 8)', number)
    .option('--dither', 'hide the steps in gradients at 8 bits')
    .option('--samples <N>', 'N×N samples a pixel (default: 2)', number)
    .option('--transparent', 'leave out a biomorph’s paper or a form’s backdrop')
    .option('--lit', 'light a form as the window does; needs a display')
    .optionsGroup('Films:')
    .option(
      '--frames <A-B>',
      'only these frames, counting from 0, or "all"; with png, a file for each',
      frames,
    )
    .option('--lineage', 'morph from the founder to the work, which must be in the library')
    .option('--music <FILE>', 'a piece for the film to play')
    .option('--seconds <S>', 'the length of the film', number)
    .option('--fps <N>', 'frames a second (default: 30)', number)
    .optionsGroup('PDF:')
    .option('--sheet', 'one contact sheet of all the works, in place of a record of each')
    .addOption(oneOf('--paper <P>', 'the size of the pages (default: a4)', PAPERS))
    .optionsGroup('Sculpture:')
    .option('--height <MM>', 'in glb, stl or 3mf (default: 80)', number)
    .option('--wall <MM>', 'the least thickness of a print (default: 1.2)', number)
    .option('--foot', 'stand a print on a flat disc')
    .optionsGroup('Music:')
    .option('--repeats <N>', 'play it N times and let it ring out (default: one seamless loop)', number)
    .option('--stems', 'write a wav for each part')
    .option('--mute <LIST>', 'parts to leave out', names)
    .option(...TRACK)
    .action(async (paths: string[], { preset, ...given }: OptionValues & { out: string }) => {
      if (!preset && !given.format)
        throw new Error(`give --format, one of ${FORMATS.join(', ')}, or a --preset`)
      const { library } = command.optsWithGlobals()
      const order = {
        ...((preset && (await presetCalled(preset, ask, library))) as ExportChoices),
        ...given,
        inLibrary: library !== undefined,
      }
      const line = new ProgressLine(order.sheet ? 1 : paths.length)
      function finish(written: Written): void {
        line.clear()
        report(written)
      }
      if (order.sheet) return finish(await ask('exportSheet', { ...order, paths, onprogress: line.part() }))
      const waiting = paths.values()
      const work = async (): Promise<void> => {
        for (const path of waiting)
          finish(await ask('exportFile', { ...order, path, onprogress: line.part() }))
      }
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work))
    })
}
