import { join } from 'node:path'
import { build } from 'vite'
import { emitGlsl } from '../engine/field/glsl.ts'
import { WHOLE } from '../engine/phenotype/types.ts'
import { NO_WISHES } from '../engine/species/contract.ts'
import { develop } from '../engine/species/specimen.ts'
import { fileWith } from '../engine/testing/files.ts'
import { picture, texelsOf } from '../engine/testing/golden.ts'
import { difference } from '../engine/testing/measures.ts'
import { Rig } from '../engine/testing/rig.ts'
import { fieldOf, vocabularyExamples } from '../engine/testing/vocabulary.ts'
import { pixelsOf, root } from './app.ts'
import { expect, test } from './fixture.ts'

const FRAME = { width: 64, height: 64, framing: WHOLE, phase: 0.3 }

/** Gives a function that draws a field with the app's own shader code, and says how far it is from the SIMD path. */
async function comparer({ page }) {
  const lib = { entry: join(root, 'renderer/presenters/shader.ts'), formats: ['iife'], name: 'presenter' }
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } })
  await page.evaluate(
    `${output[0].code}; window.Shader = presenter.Shader; window.gl = new OffscreenCanvas(1, 1).getContext('webgl2'); 0`,
  )
  return async (field) => {
    const data = await page.evaluate(
      ([glsl, texels, frame]) => {
        const shader = new window.Shader(window.gl, { glsl, texels: Int32Array.from([...texels, 0]) })
        shader.draw(frame)
        const context = new OffscreenCanvas(64, 64).getContext('2d')
        context.drawImage(window.gl.canvas, 0, 0)
        shader.dispose()
        return [...context.getImageData(0, 0, 64, 64).data]
      },
      [emitGlsl(field.graph), [...texelsOf(field)], FRAME],
    )
    return difference({ data }, picture(field, 64, FRAME.phase))
  }
}

test('the two emitters agree on every function', async ({ app }) => {
  const compare = await comparer(app)
  for (const [name, { lisp }] of vocabularyExamples())
    expect.soft(await compare(fieldOf(lisp)), name).toBeLessThan(0.5)
})

test('the two emitters agree on evolved genomes', async ({ app }) => {
  const compare = await comparer(app)
  const rig = new Rig()
  const wishes = { ...NO_WISHES, animated: true }
  for (const species of ['expression', 'program', 'cppn']) {
    let brood = await rig.breed(species, 1, { wishes, count: 10 })
    for (let step = 0; step < 10; step++) {
      brood = await rig.breed(species, step, {
        wishes,
        count: 10,
        strength: 0.8,
        parents: brood.map(({ genome }) => genome),
      })
    }
    for (const { genome } of brood)
      expect.soft(await compare(develop({ species, genome })), JSON.stringify(genome)).toBeLessThan(1)
  }
  await rig.close()
})

async function expectMotion(area, drawnBy) {
  const live = `canvas[data-drawn-by=${drawnBy}]`
  await expect(area.locator(live)).toBeVisible()
  const corner = async () => (await pixelsOf(area, live)).data.slice(0, 3).join()
  const before = await corner()
  await expect.poll(corner).not.toBe(before)
}

const flowing = () => fileWith('flow.lisp', '(cycle (color-noise .03 1) 1)')

test('the hovered tile and the large view move by shader, and carry on when WebGL is lost', async ({
  launch,
}) => {
  const app = await launch(flowing())
  await app.settled()
  await app.tiles.first().hover()
  await expectMotion(app.tiles.first(), 'shader')
  await expect(app.page.locator('[data-drawn-by]')).toHaveCount(1)

  await app.page.keyboard.press('l')
  const large = app.page.getByRole('region', { name: 'Large view' })
  await expectMotion(large, 'shader')
  await app.kill('GPU')
  await expectMotion(large, 'simd')

  await app.button('Pause').click()
  await expect(app.page.locator('[data-drawn-by]')).toHaveCount(0)
  await app.button('Play').click()
  await expectMotion(large, 'shader')
})

test('with no WebGL, the SIMD path draws the motion', async ({ launch }) => {
  const app = await launch('--disable-gpu', '--disable-software-rasterizer', flowing())
  await app.settled()
  await app.tiles.first().hover()
  await expectMotion(app.tiles.first(), 'simd')
})
