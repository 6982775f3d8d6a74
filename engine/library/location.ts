import { join } from 'node:path'
import envPaths from 'env-paths'

/** Local application data. Roaming and synced folders copy a database's files one by one, which tears it. */
export const defaultLibraryPath = (): string => join(envPaths('cultivar', { suffix: '' }).data, 'library.db')
