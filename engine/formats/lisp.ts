// Reads and prints expressions in the Lisp of Sims' papers.
import {
  argumentsOf,
  faultInCall,
  isCall,
  isColour,
  isPhoto,
  VARIABLES,
  type Expression,
  type Variable,
} from '../field/expression.ts'
import { vocabulary } from '../field/vocabulary/index.ts'
import { LARGEST_NUMBER, MAX_DEPTH, MAX_NODES } from '../species/common/tree.ts'

interface Token {
  word: string
  index: number
}

const TOKENS = /;[^\r\n]*|#\s*\(|[()]|[^\s();]+/g
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/
/** These take any number of arguments, as in Lisp. */
const CHAINS = ['+', '-', '*', '/', 'min', 'max', 'and', 'or', 'xor']

/** Text copied from a typeset paper has dashes for minus signs, curled quotes and invisible marks. */
const asTyped = (text: string): string =>
  text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/\p{Cf}/gu, ' ')
    .replaceAll('\u2217', '*')

class Reader {
  private readonly text: string
  private readonly tokens: Iterator<RegExpExecArray>
  private nodes = 0
  next: Token | undefined

  constructor(text: string) {
    this.text = text
    this.tokens = asTyped(text).matchAll(TOKENS)
    this.advance()
  }

  fail(index: number, cause: string): never {
    const lines = this.text.slice(0, index).split(/\r\n?|\n/)
    throw new Error(`line ${lines.length}, column ${lines.at(-1)!.length + 1}: ${cause}`)
  }

  private advance(): Token | undefined {
    const taken = this.next
    let match: RegExpExecArray | undefined
    do match = this.tokens.next().value
    while (match?.[0].startsWith(';'))
    this.next = match && { word: match[0].toLowerCase().replace(/\s/g, ''), index: match.index }
    return taken
  }

  private listFrom<Item>(open: Token, item: () => Item): Item[] {
    const items: Item[] = []
    while (this.next?.word !== ')') {
      if (!this.next) this.fail(open.index, 'this bracket is never closed')
      items.push(item())
    }
    this.advance()
    return items
  }

  private atom({ word, index }: Token): number | Variable {
    if (VARIABLES.includes(word as Variable)) return word as Variable
    if (word === ')') this.fail(index, 'this bracket closes nothing')
    if (/^[+-]?\d+,\d+$/.test(word))
      this.fail(index, `write "${word}" with a decimal point, or as two numbers with a space`)
    if (!NUMBER.test(word))
      this.fail(index, `"${word.slice(0, 40)}" is not a number or one of ${VARIABLES.join(', ')}`)
    if (Math.abs(Number(word)) > LARGEST_NUMBER) this.fail(index, `numbers must be within ±${LARGEST_NUMBER}`)
    return Number(word) + 0
  }

  private call(open: Token, depth: number): Expression {
    const name = this.advance()
    if (!name || /[()]/.test(name.word)) this.fail(open.index, 'a function’s name must follow this bracket')
    if (name.word === 'photo') {
      const id = this.listFrom(open, () => this.advance()!.word)
        .join(' ')
        .match(/^"([0-9a-f]{16})"$/)?.[1]
      return id ? { photo: id } : this.fail(name.index, 'photo takes a photograph’s id, in quotes')
    }
    const args = this.listFrom(open, () => this.expression(depth + 1))
    if (name.word === '-' && args.length === 1) return ['-', 0, args[0]]
    if (CHAINS.includes(name.word) && args.length > 2)
      return args.reduce((left, right) => [name.word, left, right])
    const omitted = vocabulary
      .get(name.word)
      ?.parameters.slice(args.length)
      .map(({ omitted }) => omitted)
    if (omitted?.every((value) => value !== undefined)) args.push(...omitted)
    const fault = faultInCall(name.word, args)
    return fault ? this.fail(name.index, fault) : [name.word, ...args]
  }

  expression(depth: number): Expression {
    const token = this.advance()!
    if (depth > MAX_DEPTH) this.fail(token.index, `the expression is nested more than ${MAX_DEPTH} deep`)
    this.nodes = depth === 1 ? 1 : this.nodes + 1
    if (this.nodes > MAX_NODES) this.fail(token.index, `the expression has more than ${MAX_NODES} parts`)
    if (token.word === '(') return this.call(token, depth)
    if (token.word !== '#(') return this.atom(token)
    const parts = this.listFrom(token, () => this.expression(depth + 1))
    const [r, g, b] = parts
    if (parts.length === 3 && typeof r === 'number' && typeof g === 'number' && typeof b === 'number')
      return { rgb: [r, g, b] }
    return this.fail(token.index, 'a colour is three numbers, like #(1 .5 0)')
  }
}

const MOST_EXPRESSIONS = 1000

/** Every expression in a text; there is at least one. */
export function readLisp(text: string, most = MOST_EXPRESSIONS): Expression[] {
  const reader = new Reader(text)
  const found: { expression: Expression; index: number }[] = []
  while (reader.next) {
    const { index } = reader.next
    const expression = reader.expression(1)
    if (found.push({ expression, index }) > most) {
      reader.fail(
        index,
        most === 1
          ? 'there is more after the expression has ended'
          : `there are more than ${most} expressions`,
      )
    }
  }
  if (found.length === 0) reader.fail(text.length, 'there is no expression')
  // A loose number beside a call is a label or a misplaced bracket, not a picture.
  const stray =
    found.length > 1 && found.find(({ expression }) => typeof expression === 'number' || isColour(expression))
  if (stray) reader.fail(stray.index, 'this stands outside any brackets; start a note with a semicolon')
  return found.map(({ expression }) => expression)
}

const LINE_WIDTH = 52

export function printLisp(expression: Expression, indent = ''): string {
  if (isColour(expression)) return `#(${expression.rgb.join(' ')})`
  if (isPhoto(expression)) return `(photo "${expression.photo}")`
  if (!isCall(expression)) return `${expression}`
  const inner = `${indent}  `
  const args = argumentsOf(expression).map((arg) => printLisp(arg, inner))
  const flat = `(${[expression[0], ...args].join(' ')})`
  if (indent.length + flat.length <= LINE_WIDTH && !flat.includes('\n')) return flat
  // Each call gets a line; the numbers after it share the next.
  const gap = (at: number): string =>
    args[at].startsWith('(') || args[at - 1]?.startsWith('(') ? `\n${inner}` : ' '
  return `(${expression[0]}${args.map((arg, at) => gap(at) + arg).join('')})`
}
