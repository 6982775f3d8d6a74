import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { fileWith } from '../testing/files.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { Database } from './database.ts'
import { migrations } from './migrations.ts'
import { addPhoto, getPhoto } from './works.ts'

const newPath = () => join(scratchFolder(), 'deep/er/library.db')
const LATER = [...migrations, 'CREATE TABLE later (id INTEGER PRIMARY KEY) STRICT']

test('every table is STRICT, and writes are safe against a power cut', () => {
  const db = new Database(newPath())
  const tables = db.all("SELECT strict FROM pragma_table_list WHERE name NOT LIKE 'sqlite_%'")
  expect(new Set(tables.map(({ strict }) => strict))).toEqual(new Set([1]))
  expect(db.one('SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys')).toEqual({
    journal_mode: 'wal',
    synchronous: 2,
    foreign_keys: 1,
  })
})

test('an older library is migrated and keeps its contents; a failed migration changes nothing', () => {
  const path = newPath()
  const old = new Database(path)
  addPhoto(old, 'p', Buffer.of(7))
  old.close()
  expect(() => new Database(path, [...LATER, 'DELETE FROM photos; nonsense'])).toThrow('syntax')
  const db = new Database(path, LATER)
  expect([db.all('SELECT * FROM later'), [...getPhoto(db, 'p')]]).toEqual([[], [7]])
})

test('a newer library, another program’s database and any other file are refused untouched', () => {
  const [newer, foreign] = [newPath(), join(scratchFolder(), 'other.db')]
  new Database(newer, LATER).close()
  new Sqlite(foreign).exec('CREATE TABLE t (a)').close()
  const text = fileWith('letter.db', 'Dear reader, '.repeat(100))
  for (const [path, cause] of [
    [newer, 'newer version'],
    [foreign, 'not a Cultivar library'],
    [text, 'not a database'],
  ]) {
    const before = readFileSync(path)
    expect(() => new Database(path)).toThrow(cause)
    expect(readFileSync(path).equals(before)).toBe(true)
  }
})
