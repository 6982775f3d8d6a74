// The hidden page. The main process calls what it offers.
import { record } from './presenters/sound/record.ts'

Object.assign(window, { record })
