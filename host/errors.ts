/** A problem that the person running the host can mend. Its message is one line, and is shown without a stack. */
export class InputError extends Error {}
