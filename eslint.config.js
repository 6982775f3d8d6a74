import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**', 'bench/**']
const ENGINE =
  'evolution field phenotype species judges critics autopilot gallery studio exports steering lineage collection library formats workers cli api backstage engine upkeep failure file-names'.split(
    ' ',
  )

const neverInEngine = {
  regex: '^(electron|svelte|three|tone)(/|$)|\\.\\./(renderer|electron)/',
  message: 'The engine knows nothing of Electron or the window.',
}
const restrict = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

/** A folder of the engine may import only the others named here. */
function layer(folder, allowed, ...patterns) {
  const own = folder.split('/')[0]
  const barred = ENGINE.filter((name) => name !== own && !allowed.includes(name))
  const message = `${folder} may import ${allowed.join(', ') || 'nothing of ours'}.`
  return restrict(
    [`engine/${folder}/**`],
    neverInEngine,
    { regex: `\\.\\./(${barred.join('|')})(/|\\.ts)`, message },
    ...patterns,
  )
}

const FOR_SPECIES = ['evolution', 'field', 'phenotype']
const otherSpecies = {
  regex: '^\\.\\./(?!common/)\\w[^/]*/|^\\.\\./index',
  message: 'Species never import each other.',
}

export default ts.config(
  { ignores: ['dist', 'out', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },

  restrict(['engine/**'], neverInEngine),
  layer('evolution', []),
  layer('field', []),
  layer('phenotype', ['field']),
  layer('judges', FOR_SPECIES),
  layer('species', FOR_SPECIES),
  layer('species/*', FOR_SPECIES, otherSpecies),
  { files: ['engine/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator'] } },
  {
    files: ['engine/{evolution,field,phenotype,species,judges}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['Math.random', 'Date.now', 'performance.now'].map((name) => {
          const [object, property] = name.split('.')
          return {
            object,
            property,
            message: 'Works are permanent: growth and breeding depend on seeds alone.',
          }
        }),
      ],
    },
  },
  restrict(['renderer/**'], {
    regex:
      '^(node:|electron$)|/electron/(?!bridge|commands)|/engine/(?!api|field/glsl|phenotype/(types|view|mesh/camera|score/(types|time|keys|voice))|evolution/random)',
    message: 'The window reaches the engine through api.ts, and may import only its pure parts.',
  }),
)
