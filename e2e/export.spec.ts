// The export dialog and its queue, and the formats that need Chromium.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bytesFrom, framesIn, pixelsIn, probe, textFrom } from '../engine/exports/testing/readers.ts'
import { decode, fileWith, photograph } from '../engine/testing/files.ts'
import { difference } from '../engine/testing/measures.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { pixelsOf, root } from './app.ts'
import { expect, test } from './fixture.ts'

const cultivar = (home, words) =>
  execFileSync('node', [join(root, 'bin/cultivar.js'), ...words.split(' '), '--out', scratchFolder()], {
    env: { ...process.env, XDG_DATA_HOME: home },
    encoding: 'utf8',
    stdio: 'pipe',
  })
    .trim()
    .split('\n')

test('a print is proofed, refused past the limit, saved as a preset for several works, and reopened', async ({
  app,
}) => {
  const [{ page }, folder] = [app, scratchFolder()]
  const works = await app.works()
  await app.openExport('TIFF')
  await page.getByLabel('Artist').fill('Zoë')
  await page.getByLabel('Unit').selectOption('in')
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('200')
  await expect(page.getByRole('alert')).toContainText('from 1 to 30000 pixels')
  await expect(app.button('Save…')).toBeDisabled()
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('3')
  await expect(page.getByText('900 × 900 pixels · 3 × 3 in')).toBeVisible()
  await app.button('Proof 1:1').click()
  await app.settled()
  const proof = await pixelsOf(page.getByRole('dialog'), 'canvas[data-finished]')
  await app.button('Save as a preset').click()
  await page.keyboard.type('Cards')
  await page.keyboard.press('Enter')
  await expect(app.button('Delete this preset')).toBeVisible()
  await page.keyboard.press('Escape')

  for (const place of [0, 1]) await app.tiles.nth(place).click()
  await app.openExport()
  await page.getByLabel('Preset', { exact: true }).selectOption('Cards')
  await app.electron.evaluate(
    ({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.pointedOut = path)),
  )
  await app.saveExport(join(folder, 'card.tiff'))
  await page.getByText(`Saved 2 files in ${folder}`).waitFor()
  await app.button('Show in folder').last().click()
  await expect.poll(() => app.electron.evaluate(() => globalThis.pointedOut)).toBe(folder)
  const [first, second] = ['card-01.tiff', 'card-02.tiff'].map((name) => join(folder, name))
  expect(textFrom('identify', '-format', '%w %[tiff:artist]', second)).toBe('900 Zoë')
  const middle = `${proof.width}x${proof.height}+${Math.round(450 - proof.width / 2)}+${Math.round(450 - proof.height / 2)}`
  expect(difference(await decode(bytesFrom('convert', first, '-crop', middle, 'png:-')), proof)).toBe(0)

  await app.drop(second)
  await expect(
    page.getByRole('region', { name: 'Large view' }).locator('canvas[data-work]').first(),
  ).toHaveAttribute('data-work', `${works[1]}`)
})

test('the last size and choices come back after a restart, but never the giving away of the recipe', async ({
  app,
  launch,
  home,
}) => {
  await app.openExport('TIFF')
  await app.choose('16 bits')
  await app.page.getByLabel('Include the recipe').check()
  for (const side of ['Width', 'Height']) await app.page.getByLabel(side).fill('90')
  await app.saveExport(join(home, 'square.tiff'))
  await app.newProject('Compositions', 'Landscape')
  await app.electron.close()

  const again = await launch()
  await again.settled()
  await again.openExport()
  await expect(again.page.getByLabel('Include the recipe')).not.toBeChecked()
  const wide = join(home, 'wide.tiff')
  await again.saveExport(wide)
  await again.page.getByText(`Saved ${wide}`).waitFor()
  expect(textFrom('identify', '-format', '%m %w %h %z', wide)).toBe('TIFF 90 60 16')
})

test('an export shows its progress while breeding goes on, and outlasts a crash and quitting', async ({
  app,
  launch,
}) => {
  const folder = scratchFolder()
  await app.startExport(join(folder, 'large.png'), { Width: 30_000, Height: 30_000 })
  await app.startExport(join(folder, 'small.png'), { Width: 60, Height: 50 })
  await expect(app.page.getByText(/(s|min|hours) left/)).toBeVisible()
  await app.breed(0)
  await expect(app.page.getByText('Generation 2')).toBeVisible()
  const [partial] = readdirSync(folder)
  await app.kill('Cultivar engine')
  await expect.poll(() => readdirSync(folder).map((name) => name === partial)).toEqual([false])
  await app.electron.close()
  expect(readdirSync(folder)).not.toContain('large.png')

  const again = await launch()
  await again.button('Cancel').first().click()
  await again.page.getByText(`Saved ${join(folder, 'small.png')}`).waitFor()
  expect(readdirSync(folder)).toEqual(['small.png'])
})

test('a shader draws what the PNG shows, with nothing but Shadertoy’s inputs', async ({ app, home }) => {
  const [moving] = cultivar(home, 'new --species expression --animated --count 1 --seed 6')
  const [withPhoto] = cultivar(home, `breed ${fileWith('p.png', photograph('png'))} --count 1 --seed 1`)
  for (const [work, frames, seconds] of [
    [moving, ' --frames 90', 3],
    [withPhoto, '', 0],
  ]) {
    const code = readFileSync(cultivar(home, `export ${work} --format glsl`)[0], 'utf8')
    const url = await app.page.evaluate(
      ([code, seconds]) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 64 })
        const gl = canvas.getContext('webgl2')
        const program = gl.createProgram()
        for (const [kind, source] of [
          [
            gl.VERTEX_SHADER,
            'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }',
          ],
          [
            gl.FRAGMENT_SHADER,
            `precision highp float; precision highp int; uniform vec3 iResolution; uniform float iTime; out vec4 shown;\n${code}\nvoid main() { mainImage(shown, gl_FragCoord.xy); }`,
          ],
        ]) {
          const shader = gl.createShader(kind)
          gl.shaderSource(shader, `#version 300 es\n${source}`)
          gl.compileShader(shader)
          if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader))
          gl.attachShader(program, shader)
        }
        gl.linkProgram(program)
        gl.useProgram(program)
        gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), 96, 64, 1)
        gl.uniform1f(gl.getUniformLocation(program, 'iTime'), seconds)
        gl.drawArrays(gl.TRIANGLES, 0, 3)
        return canvas.toDataURL()
      },
      [code, seconds],
    )
    const png = await decode(cultivar(home, `export ${work} --format png --size 96x64${frames}`)[0])
    expect(difference(await decode(Buffer.from(url.split(',')[1], 'base64')), png)).toBeLessThan(
      frames ? 1 : 8,
    )
  }
})

test('a film has every frame, in its true colours, and its sound in step', async ({ home }) => {
  const loop = fileWith('loop.lisp', '(+ #(.7 .4 .2) (* x t .3))')
  const [tune] = cultivar(home, 'new --species music --count 1 --bars 4 --tempo 200 --seed 5')
  const options = '--size 160x90 --seconds 2 --fps 24'
  const stills = await Promise.all(
    cultivar(home, `export ${loop} --format png --frames all ${options}`).map(decode),
  )
  const soundOf = (path) =>
    new Float32Array(
      new Uint8Array(
        bytesFrom(
          'ffmpeg',
          '-v',
          'error',
          '-i',
          path,
          '-af',
          'aresample=48000:first_pts=0:async=1:min_hard_comp=0.001',
          '-ac',
          '1',
          '-f',
          'f32le',
          '-',
        ),
      ).buffer,
    )
  const [wav] = cultivar(home, `export ${tune} --format wav --repeats 1 --embed-genome`)
  const played = soundOf(wav).subarray(4800, 28_800)

  for (const [format, codec] of [
    ['mp4', 'h264'],
    ['webm', 'vp9'],
  ]) {
    const [film] = cultivar(home, `export ${loop} --format ${format} --music ${wav} ${options}`)
    const { streams, format: about } = probe(film)
    expect(streams).toMatchObject([
      { codec_name: codec, width: 160, height: 90, nb_read_frames: '48', r_frame_rate: '24/1' },
      { channels: 2 },
    ])
    expect(Number(about.duration)).toBeCloseTo(2, 1)
    for (const [at, frame] of framesIn(film).entries())
      expect(difference(frame, stills[at])).toBeLessThan(2.5)

    const heard = soundOf(film)
    const matches = Array.from({ length: 2400 }, (_, lag) =>
      played.reduce((sum, sample, at) => sum + sample * heard[3600 + lag + at], 0),
    )
    // Within a quarter of a frame.
    expect(Math.abs(matches.indexOf(Math.max(...matches)) - 1200)).toBeLessThan(500)
  }
  const [part] = cultivar(home, `export ${loop} --format webm --frames 40-60 ${options}`)
  expect([readdirSync(dirname(part)), framesIn(part).length]).toEqual([['loop-0040-0047.webm'], 8])
})

test('a lit form is whole across tiles and strips, clear behind, and turns on a turntable', async ({
  home,
}) => {
  const [form] = cultivar(home, 'new --species form --count 1 --seed 3')
  // In samples, the middle of this is where two tiles meet, and two strips.
  const options = '--format png --size 2048x300 --samples 4 --transparent'
  const [lit, plain] = [' --lit', ''].map((more) =>
    pixelsIn(cultivar(home, `export ${form} ${options}${more}`)[0]),
  )
  const alphas = (pixels) => pixels.filter((_, at) => at % 4 === 3)
  const [ours, theirs] = [alphas(lit), alphas(plain)]
  expect([ours[0], ours.includes(0xffff), Buffer.from(lit.buffer).equals(Buffer.from(plain.buffer))]).toEqual(
    [0, true, false],
  )
  expect(ours.filter((alpha, at) => Math.abs(alpha - theirs[at]) > 0x3000)).toHaveLength(0)

  const frames = framesIn(
    cultivar(home, `export ${form} --format mp4 --lit --size 96 --seconds 2 --fps 4`)[0],
  )
  expect(frames).toHaveLength(8)
  expect(difference(frames[0], frames[2])).toBeGreaterThan(1)
})
