/** The app's exit status when another show has the screens. Any other but 0 is a crash. */
export const ALREADY_SHOWING = 75
