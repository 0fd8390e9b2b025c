/** The app prints this line for `koma play`, which otherwise takes an early exit to mean that Electron cannot run. */
export const STARTED_LINE = 'koma-app-started';
/** Set in the app's environment to ask for that line. */
export const REPORT_START = 'KOMA_REPORT_START';
