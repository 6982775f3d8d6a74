import { expect, test } from 'vitest'
import { MOST_RATED, readRatings } from './ratings.ts'

const CLEAN = [
  { file: 'a b.jpg', rating: 4.5 },
  { file: 'é.png', rating: 2 },
]

test.each(
  Object.entries({
    'nothing odd': 'file,rating\na b.jpg,4.5\né.png,2\n',
    'semicolons and decimal commas': 'file;rating\r\na b.jpg;4,5\r\né.png;2',
    tabs: 'File\tRating\na b.jpg\t4.5\né.png\t2',
    'a title, empty rows and a repeated header':
      'My ratings, 2026\n\nFILE,RATING\n,\na b.jpg,4.5\n\nfile,rating\né.png,2\n,,',
    'other columns in another order':
      'note,Stars,File name\n"fine, really", 4.5 , a b.jpg\n,2,é.png\n,,unrated.jpg',
    'quotation marks everywhere': '"file", "rating"\n"a b.jpg", "4.5"\n"é.png", "2"',
    'a total, and a gap as a program writes one': 'file,rating\na b.jpg,4.5\nc.png,NaN\né.png,2\nTotal,6.5',
    'three decimal places': 'file,rating\na b.jpg,4.500\né.png,2.000',
    'three places after a comma': 'file;rating\na b.jpg;4,500\né.png;2',
    'a file rated twice': 'file,rating\na b.jpg,4\né.png,2\na b.jpg,5',
  }),
)('a table with %s gives the same ratings', (_, text) => {
  expect(readRatings(text)).toEqual(CLEAN)
})

test.each([
  ['', 'a header row with the columns "file" and "rating"'],
  ['a.jpg,4\nb.jpg,5', 'a header row'],
  ['Title\nfile,rating\na.jpg,4\nb.jpg,good', 'line 4: the rating "good" is not a number'],
  ['file,rating\na.jpg,4,5', 'line 2: it has more cells than the header'],
  ['file,rating\na.jpg,"1,200"', 'line 2: the rating "1,200" could be thousands or a fraction'],
  ['file\trating\na.jpg\t4,5\nb.jpg\t1.200', 'line 3: the rating "1.200" could be'],
  ['file,rating\n,4', 'line 2: there is a rating but no file'],
  ['file,rating\n"a.jpg,4\nb.jpg,5', 'a quotation mark is not closed'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readRatings(text)).toThrow(cause)
})

test('a table past the limit is refused', () => {
  const rows = Array.from({ length: MOST_RATED + 1 }, (_, at) => `${at}.jpg,1`)
  expect(() => readRatings(['file,rating', ...rows].join('\n'))).toThrow('more than 5,000')
})
